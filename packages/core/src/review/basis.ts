import type { NameSearch } from "../catalog/names.ts";
import type { Table } from "../catalog/table.ts";
import type { ReaderIndex } from "../readers/reader-index.ts";

/** The open sources as a review sees them. Each thing is read once, so a recheck reads nothing. */
export interface ReviewBasis {
  id: string;
  readAtMs: number;
  /** With no name, it finds just the namespaces and the sources that cannot be read. */
  search(written: string[]): Promise<NameSearch>;
  open(id: string): Promise<Table>;
  readers(): Promise<ReaderIndex>;
}
