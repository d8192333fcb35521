import { LESSON_NAMESPACE } from "@bergscope/core/pure";
import { storedValue } from "../../../lib/storage.ts";
import { LESSONS } from "../catalog.ts";

/** A tab that crashed, or a browser that never comes back, cannot say that it is gone. */
const KEPT_MS = 24 * 60 * 60 * 1000;
const MOST_CLOSED = 100;

const isNames = (value: unknown): value is string[] => Array.isArray(value);
const closed = storedValue("closed-lessons", 1, isNames);

/** Kept in memory only, so that a duplicated tab does not inherit it. */
let own: string | undefined;

addEventListener("pagehide", () => {
  if (own) closed.write([...(closed.read() ?? []), own].slice(-MOST_CLOSED));
});
// The browser may bring a page back from its cache.
addEventListener("pageshow", () => closed.write(closed.read()?.filter((name) => name !== own)));

/** A namespace that no other tab uses. It takes the place of this tab's last. */
export function newNamespace(): string[] {
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  // In base 36, as the name shows in the SQL that History writes.
  own = `tab_${Date.now().toString(36)}_${random.toString(36)}`;
  return [LESSON_NAMESPACE, own];
}

/** Whether a namespace of the lessons is this tab's, or one that no tab needs any more. */
export function isDisposable([, name = ""]: string[]): boolean {
  const made = /^tab_([\da-z]+)_[\da-z]+$/.exec(name)?.[1];
  // Release 0.1.0 had one namespace for each lesson.
  if (!made) return LESSONS.some(({ id }) => id === name);
  return (
    name === own ||
    Date.now() - Number.parseInt(made, 36) > KEPT_MS ||
    !!closed.read()?.includes(name)
  );
}
