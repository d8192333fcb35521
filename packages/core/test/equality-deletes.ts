import { readAllRecords, writeAvro } from "../src/formats/avro/container.ts";
import { openAvro } from "../src/formats/avro/framing.ts";
import { entryNeedsBigInt } from "../src/manifests/manifest.ts";
import { readManifestList } from "../src/manifests/manifest-list.ts";
import { writeManifestList } from "../src/manifests/write.ts";
import { currentSnapshot } from "../src/metadata/snapshots.ts";
import { onlyTableIn } from "./support.ts";

/** Bergscope writes no deletes, so this relabels the files of a table's last insert as such. */
export async function lastInsertAsDeletes(table, equalityIds) {
  const { metadata, files } = await table.open();
  const snapshot = currentSnapshot(metadata);
  const [manifest, ...older] = await readManifestList(files, snapshot);
  const avro = openAvro(await files.bytes(manifest.path), manifest.path);
  const schema = JSON.parse(avro.header.get("avro.schema"));
  const ids = { name: "equality_ids", "field-id": 135, type: { type: "array", items: "int" } };
  schema.fields.at(-1).type.fields.push(ids);
  const records = (await readAllRecords(avro, entryNeedsBigInt)).map((record) => ({
    ...record,
    f2: { ...record.f2, f134: 2, f135: equalityIds },
  }));
  const header = { ...Object.fromEntries(avro.header), content: "deletes" };
  await table.storage.replace(manifest.path, writeAvro(schema, records, header, entryNeedsBigInt));
  const manifests = [{ ...manifest, content: "deletes" }, ...older];
  await table.storage.replace(snapshot.manifestList, writeManifestList(2, snapshot, manifests));
  return onlyTableIn(table.storage);
}
