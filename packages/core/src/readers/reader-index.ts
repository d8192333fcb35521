import type { QualifiedName } from "../catalog/names.ts";
import type { Mention, SearchedReaders } from "../shapes/mentions.ts";

/** The SQL of all known readers, as it was when it was read. */
export interface ReaderIndex {
  searched: SearchedReaders;
  /** Those that name the table and the column with this path, or just the table if that is empty. */
  mentionsOf(table: QualifiedName, path: string[]): Mention[];
}
