import { copyFileSync, writeFileSync } from "node:fs";
import { fieldsById } from "@bergscope/core/pure";
import { expect } from "vitest";
import { java, pyiceberg } from "./judges.ts";
import { expectSameReads, openFolder, sorted } from "./tables.ts";

/** PyIceberg's own limits, by the errors that they give. docs/compatibility.md names them. */
const CANNOT_READ = {
  "no rows with a nested uuid": /ArrowNotImplementedError: extension.*StopIteration/s,
  "a required field in a NULL struct": /nulls in input cannot be viewed as non-nullable/,
};
const CANNOT_APPEND = {
  ...CANNOT_READ,
  "format v3": /V3|version: 3/,
  "two partition fields of a column": /Cannot have redundant partitions/,
  "a uuid partition": /Keys of type extension<arrow.uuid>/,
  "a NULL decimal partition": /'NoneType' object has no attribute 'as_tuple'/,
  "a time partition": /'int' object has no attribute 'hour'/,
  "Java's manifest with one Avro type twice": /Type not recognized: (decimal|fixed|uuid)_/,
};
const MISREADS_FIXED = { "Java's manifest with a fixed partition": /avro\/(reader|decoder)/ };

const hasFixedPartition = ({ schema, partitionFields }) =>
  partitionFields.some(
    ({ transform, sourceId }) =>
      transform === "identity" && /^fixed/.test(fieldsById(schema).get(sourceId).field.type),
  );

/** PyIceberg takes a NULL list or map of structs for an empty one. No row is drawn with an empty one. */
const withEmptyAsNull = (rows) =>
  sorted(rows)
    .map((text) => text.replace(/\{"keys":\[\],"values":\[\]\}|\[\]/g, "null"))
    .sort();

/** PyIceberg commits only through a catalog, so its new file is made the folder's next version. */
async function appendWithPyIceberg({ folder, detail }) {
  const { metadataFile } = await detail();
  const file = await pyiceberg("append-first", { metadata: `${folder}/${metadataFile}` });
  const next = Number(/v(\d+)/.exec(metadataFile)[1]) + 1;
  copyFileSync(file, `${folder}/metadata/v${next}.metadata.json`);
  writeFileSync(`${folder}/metadata/version-hint.text`, `${next}`);
}

/** Java and PyIceberg read every snapshot of a table as Bergscope does, and each append a row. */
export async function expectReadsAndAppends({ folder, row }, count) {
  async function succeeds(use, limits, attempt) {
    const limit = await attempt.then(
      () => undefined,
      (error) =>
        Object.keys(limits).find((name) => limits[name].test(error.message)) ??
        Promise.reject(error),
    );
    count(`on disk: PyIceberg ${use}${limit ? ` fails on ${limit}` : ""}`);
    return !limit;
  }
  const table = await openFolder(folder);
  // Before Java writes, so that every file is Bergscope's.
  if ((await table.detail()).refs.length)
    await succeeds("read", CANNOT_READ, expectSameReads(table, [pyiceberg], withEmptyAsNull));
  const before = (await table.values()).length;
  await java("append", { folder, rows: [row] });
  const limits = {
    ...CANNOT_APPEND,
    ...(hasFixedPartition(await table.detail()) && MISREADS_FIXED),
  };
  const hasAppended = await succeeds("append", limits, appendWithPyIceberg(table));
  expect(await table.values()).toHaveLength(before + (hasAppended ? 2 : 1));
  await expectSameReads(table, [java]);
  count("on disk: Java append and read");
}
