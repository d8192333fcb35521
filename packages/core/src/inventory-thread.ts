/** What a worker thread needs to read tables for Home. It pulls in no reader of manifests or SQL. */
export type { TablePlace } from "./catalog/catalog.ts";
export { fail } from "./problems/problem.ts";
export type { Storage } from "./storage/storage.ts";
export { digestFolders, type TableDigest } from "./workspace/inventory/digest.ts";
