import { observable, useObserved } from "../lib/observable.ts";
import { storedValue } from "../lib/storage.ts";

const stored = storedValue("rail-hidden", 1, (value) => typeof value === "boolean");
const isHidden = observable(stored.read() ?? false);

export const useRailHidden = () => useObserved(isHidden);

export function setRailHidden(hidden: boolean): void {
  stored.write(hidden);
  isHidden.set(hidden);
}

/** In a narrow window the rail is a drawer, which starts closed. */
export const isDrawerOpen = observable(false);
