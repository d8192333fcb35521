/** What a worker thread needs for the census, the overview and planning. It pulls in no library that is slow to load. */
export { setNativeInflate } from "./formats/compression.ts";
export { type AddedSums, type SummingJob, sumAdded } from "./manifests/added-sums.ts";
export { type EntryIndex, indexEntries } from "./manifests/entry-index.ts";
export { type Grouping, type GroupingJob, groupFiles } from "./manifests/file-groups.ts";
export { type FileSizes, type SizingJob, sizeFiles } from "./manifests/file-sizes.ts";
export { decoding, problemOf } from "./problems/problem.ts";
