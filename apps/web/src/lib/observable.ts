import { useSyncExternalStore } from "react";

/** A value that lives outside React, and that components follow with `useObserved`. */
export function observable<Value>(initial: Value) {
  const listeners = new Set<() => void>();
  let value = initial;
  return {
    get: () => value,
    set(next: Value): void {
      value = next;
      for (const listener of listeners) listener();
    },
    subscribe(listener: () => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

type Observed<Value> = Omit<ReturnType<typeof observable<Value>>, "set">;

export const useObserved = <Value>({ subscribe, get }: Observed<Value>): Value =>
  useSyncExternalStore(subscribe, get);
