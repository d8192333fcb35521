import type { sumAdded } from "./added-sums.ts";
import type { indexEntries } from "./entry-index.ts";
import type { groupFiles } from "./file-groups.ts";
import type { sizeFiles } from "./file-sizes.ts";

export interface ManifestTasks {
  group: typeof groupFiles;
  index: typeof indexEntries;
  size: typeof sizeFiles;
  sum: typeof sumAdded;
}

/** The passes over a large manifest that the platform runs in its threads. A browser has none. */
export const inThread: Partial<ManifestTasks> = {};
