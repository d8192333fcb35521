import { fits, type NameSearch } from "../catalog/names.ts";
import type { Table } from "../catalog/table.ts";
import type { ReaderIndex } from "../readers/reader-index.ts";

/** The open sources as a review sees them. Each thing is read once, so a recheck reads nothing. */
export interface ReviewBasis {
  id: string;
  readAtMs: number;
  /** With no name, it finds just the namespaces and the sources that cannot be read. */
  search(written: string[]): Promise<NameSearch>;
  open(id: string): Promise<Table>;
  readers?(): Promise<ReaderIndex>;
}

/** One table, as if nothing else were open. It need not be one that is listed. */
export function basisOfTable(table: Table): ReviewBasis {
  const { entry, isManaged } = table.handle;
  const namespaces = [[entry.catalog], [entry.catalog, ...entry.namespace]];
  const isNamed = (written: string[]) => fits(written.slice(-1), [entry.name]);
  return {
    id: crypto.randomUUID(),
    readAtMs: Date.now(),
    search: async (written) => ({
      namesakes: written.length && isNamed(written) ? [{ entry, isManaged }] : [],
      namespaces,
      problems: [],
    }),
    open: async () => table,
  };
}
