import { readAllRecords, writeAvro } from "../src/formats/avro/container.ts";
import { openAvro } from "../src/formats/avro/framing.ts";
import { entryNeedsBigInt } from "../src/manifests/manifest.ts";
import { readManifestList } from "../src/manifests/manifest-list.ts";
import { writeManifestList } from "../src/manifests/write.ts";
import { currentSnapshot } from "../src/metadata/snapshots.ts";
import { onlyTableIn } from "./support.ts";

/** A manifest's schema, header and records, to edit and write again. */
export async function takeApart(files, { path }) {
  const avro = openAvro(await files.bytes(path), path);
  return {
    schema: JSON.parse(avro.header.get("avro.schema")),
    header: Object.fromEntries(avro.header),
    records: await readAllRecords(avro, entryNeedsBigInt),
  };
}

export const putTogether = ({ schema, records, header }) =>
  writeAvro(schema, records, header, entryNeedsBigInt);

/**
 * Rewrites the current snapshot's manifests, as another engine might have written them. `edit` gets
 * them newest first, each with its row of the list, and gives those to keep. One that it gives
 * `bytes` is written as those.
 */
export async function rewriteManifests(table, edit) {
  const { metadata, files } = await table.open();
  const snapshot = currentSnapshot(metadata);
  const list = await readManifestList(files, snapshot);
  const parts = list.map(async (row) => ({ row, ...(await takeApart(files, row)) }));
  const rows = [];
  for (const manifest of edit(await Promise.all(parts))) {
    const bytes = manifest.bytes ?? putTogether(manifest);
    await table.storage.replace(manifest.row.path, bytes);
    const count = (status) => manifest.records.filter(({ f0 }) => f0 === status).length;
    const counts = { existing: count(0), added: count(1), deleted: count(2) };
    rows.push({ ...manifest.row, length: bytes.length, files: counts });
  }
  await table.storage.replace(snapshot.manifestList, writeManifestList(2, snapshot, rows));
  return onlyTableIn(table.storage);
}
