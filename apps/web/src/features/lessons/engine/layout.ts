import type { ColumnFacts, Overview, Rows, Scan, TableDetail } from "@bergscope/core/shapes";
import { request } from "../../../api/client.ts";
import type { Counted } from "../../../api/scan.ts";
import { byName } from "../../../lib/natural-order.ts";
import { partitionText } from "../../../table/partition-text.ts";

/** A scan names this many files for each reason to skip, so each that is drawn has its reason. */
const MOST_FILES = 20;

/** A data file, as its manifest records it. */
export interface PlacedFile {
  path: string;
  manifest: string;
  /** The range of partitions that the manifest list records for its manifest, as text. */
  manifestRange: string;
  sequenceNumber: number;
  specId: number;
  /** Its values, as text. Empty if the spec has no field. */
  partition: string;
  records: number;
  columns: ColumnFacts[];
}

export interface Search {
  where: string;
  scan: Scan;
  counted: Counted;
}

/** Where a snapshot's rows lie, and what a query made of that. */
export interface Layout {
  /** Oldest first. */
  specs: Overview["specs"];
  /** By commit, then by partition. */
  files: PlacedFile[];
  /** How many files are not in `files`. */
  more: number;
  search?: Search;
}

export const rangeText = (
  { lower, upper }: Pick<ColumnFacts, "lower" | "upper">,
  transform = "identity",
) => [...new Set([lower, upper].map((cell) => partitionText(transform, cell)))].join(" – ");

async function searchOf(param: TableDetail, rows: Rows, where: string): Promise<Search> {
  const query = { snapshot: rows.snapshotId, schema: rows.schemaId, where };
  const scan = await request("GET /tables/:id/scan", { param, query });
  const start = performance.now();
  const count = await request("GET /tables/:id/rows/count", { param, query });
  return { where, scan, counted: { ...count, ms: performance.now() - start } };
}

/** Of the snapshot that `rows` were read from. */
export async function layoutOf(param: TableDetail, rows: Rows, where?: string): Promise<Layout> {
  const snapshot = rows.snapshotId;
  const [overview, all, search] = await Promise.all([
    request("GET /tables/:id/overview", { param, query: { manifestLimit: 0 } }),
    request("GET /tables/:id/scan", { param, query: { snapshot } }),
    where && snapshot ? searchOf(param, rows, where) : undefined,
  ]);
  const inspect = (path: string, manifest?: string) =>
    request("GET /tables/:id/tree/node", { param, query: { snapshot, path, manifest } });
  const kept = all.kept.slice(0, MOST_FILES);
  const manifests = new Map(
    [...new Set(kept.map((file) => file.manifest))].map((path) => [path, inspect(path)]),
  );
  const files = await Promise.all(
    kept.map(async ({ path, manifest, records }): Promise<PlacedFile> => {
      const [file, holder] = await Promise.all([inspect(path, manifest), manifests.get(manifest)]);
      if (file.kind !== "file" || holder?.kind !== "manifest")
        throw new Error("a scan keeps data files");
      return {
        path,
        manifest,
        records,
        manifestRange: holder.partitions
          .map((field) => rangeText(field, field.transform))
          .join(" / "),
        sequenceNumber: file.addedBy.sequenceNumber,
        specId: holder.specId,
        partition: file.partition.map((cell) => partitionText(cell.transform, cell)).join(" / "),
        columns: file.columns,
      };
    }),
  );
  files.sort((a, b) => a.sequenceNumber - b.sequenceNumber || byName(a.partition, b.partition));
  return {
    specs: overview.specs.toReversed(),
    files,
    more: all.files.total - files.length,
    search,
  };
}

export const isOpened = ({ scan }: Search, { path }: PlacedFile) =>
  scan.kept.some((kept) => kept.path === path);

/** What ruled out a file, or its whole manifest. */
export const skipOf = ({ scan }: Search, { path, manifest }: PlacedFile) =>
  scan.skipped.find(({ examples }) =>
    examples.some((each) => [path, manifest].includes(each.path)),
  );
