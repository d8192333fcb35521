import { z } from "zod";
import type { Table } from "../../catalog/table.ts";
import type { Snapshot } from "../../metadata/model.ts";
import { problem } from "../../problems/problem.ts";
import type { Problem } from "../../shapes/problem.ts";
import type { HolderList } from "./holders.ts";
import type { Target } from "./target.ts";

// Ids may come as exact numbers of any kind.
const text = z.coerce.string();
const statisticsShape = z
  .array(
    z.object({
      "snapshot-id": text,
      "statistics-path": z.string(),
      "blob-metadata": z.array(z.object({ fields: z.array(text) })).default([]),
    }),
  )
  .nullish();

/** Sketches of the field, and partition statistics, which have the values of every spec. */
function statisticsFiles(
  { metadata, pointer }: Table,
  { ids, specIds }: Target,
  unreadable: Problem[],
) {
  function listed(key: string) {
    const { data, error } = statisticsShape.safeParse(metadata.document[key]);
    const cause = `its ${key} are not as the spec has them`;
    if (error) unreadable.push(problem("file_corrupt", { file: pointer.file, cause }));
    return data ?? [];
  }
  const sketches = listed("statistics").filter((file) =>
    file["blob-metadata"].some(({ fields }) => fields.some((id) => ids.includes(Number(id)))),
  );
  return [...sketches, ...(specIds.size ? listed("partition-statistics") : [])];
}

/** Finds what the metadata file itself holds or names, and gives the snapshots that keep that. */
export function searchMetadata(
  table: Table,
  target: Target,
  holders: HolderList,
  unreadable: Problem[],
) {
  const { metadata, pointer } = table;
  const { specIds, defaultSchemaIds } = target;
  const snapshotIds = new Set<string>();
  for (const file of statisticsFiles(table, target, unreadable)) {
    snapshotIds.add(file["snapshot-id"]);
    holders.add("statistics", file["statistics-path"], { snapshotId: file["snapshot-id"] });
  }
  const prefixes = metadata.specs
    .flatMap(({ id, fields }) => (specIds.has(id) ? fields : []))
    .filter(({ sourceIds }) => sourceIds.some((id) => target.ids.includes(id)))
    .map(({ name }) => `${encodeURIComponent(name).replaceAll("%20", "+")}=`);
  // With write.summary.partition-limit, a summary names the partitions that its commit changed.
  const namesPartition = ({ summary }: Snapshot) =>
    Object.keys(summary).some(
      (key) => key.startsWith("partitions.") && prefixes.some((prefix) => key.includes(prefix)),
    );
  const holding = metadata.snapshots.filter(
    (snapshot) => defaultSchemaIds.has(snapshot.schemaId) || namesPartition(snapshot),
  );
  for (const { id } of holding) snapshotIds.add(id);
  if (holding.length || defaultSchemaIds.size) {
    holders.add("metadata", pointer.file);
    for (const { file } of metadata.metadataLog) holders.add("metadata", file, { certain: false });
  }
  return snapshotIds;
}
