import type { Properties } from "../storage/storage.ts";

/** The keys of a catalog's settings that nothing reads. */
export function unusedSettings(_properties: Properties): string[] {
  return [];
}
