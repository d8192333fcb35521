/** Tables whose files are not as Bergscope writes them. */
import { parquetWriteBuffer } from "hyparquet-writer";
import { openAvro } from "../src/formats/avro/framing.ts";
import { readRows } from "../src/index.ts";
import { concatBytes, toUtf8 } from "../src/schema/bytes.ts";
import { rewriteManifests } from "./rewrite-manifest.ts";

/** A table's rows, and the codes of its notices. */
export async function reading(table) {
  const { rows, notices } = await readRows(await table.open(), { limit: 1000 });
  return { rows: rows.map((row) => row.values), notices: notices.map(({ code }) => code) };
}

/** A Parquet file of these schema elements, with the values of each top-level column by name. */
export function parquetOf(elements, columns) {
  const columnData = Object.entries(columns).map(([name, data]) => ({
    name,
    data,
    encoding: "PLAIN",
  }));
  const schema = [{ name: "table", num_children: columnData.length }, ...elements];
  return new Uint8Array(parquetWriteBuffer({ schema, columnData, statistics: false }));
}

/** Edits the entry of the first file of a table's last insert. */
export const withLastFile = (table, edit) =>
  rewriteManifests(table, (manifests) => {
    edit(manifests[0].records[0].f2, manifests[0]);
    return manifests;
  });

/** Puts other bytes in place of the first file of a table's last insert. */
export async function withDataFile(table, bytes, records) {
  let path = "";
  const edited = await withLastFile(table, (file) => {
    path = file.f100;
    Object.assign(file, { f103: records, f104: bytes.length });
  });
  await table.storage.replace(path, bytes);
  return edited;
}

function avroLong(count) {
  const bytes = [];
  let rest = count * 2;
  for (; rest > 127; rest >>= 7) bytes.push((rest & 127) | 128);
  return Uint8Array.of(...bytes, rest);
}

/** An Avro file with the same blocks, under a header that states another schema. */
export function withStatedSchema(bytes, edit) {
  const { header, blocks } = openAvro(bytes, "file");
  header.set("avro.schema", edit(header.get("avro.schema")));
  const sized = (part) => [avroLong(part.length), part];
  const sync = bytes.subarray(-16);
  return concatBytes([
    bytes.subarray(0, 4),
    avroLong(header.size),
    ...[...header].flat().map(toUtf8).flatMap(sized),
    avroLong(0),
    sync,
    ...blocks.flatMap((block) => [avroLong(block.count), ...sized(block.bytes), sync]),
  ]);
}
