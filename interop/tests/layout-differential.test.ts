import { deepStrictEqual } from "node:assert";
import { printJson } from "@bergscope/core";
import { ancestryOf, fieldsById } from "@bergscope/core/pure";
import { expect, test } from "vitest";
import { applyChange } from "../../packages/core/src/changes/apply.ts";
import { parseMetadata } from "../../packages/core/src/metadata/parse.ts";
import { metadataToJson } from "../../packages/core/src/metadata/print.ts";
import { defaultSortOrder, defaultSpec } from "../../packages/core/src/metadata/specs.ts";
import { metadataAfter } from "../../packages/core/test/support.ts";
import { java } from "../support/judges.ts";
import { randomOf } from "../support/random.ts";
import { failuresOf, SEQUENCES } from "../support/sequences.ts";

const CHANGES_PER_SEQUENCE = 10;
const OPS = [
  "add-partition-field",
  "drop-partition-field",
  "replace-partition-field",
  "set-sort-order",
  "upgrade-format",
];

const counts = {};
const count = (key) => {
  counts[key] = (counts[key] ?? 0) + 1;
};

const parsed = ({ json }) => parseMetadata(new TextEncoder().encode(json), "java.metadata.json");
const layoutOf = (metadata) => ({
  formatVersion: metadata.formatVersion,
  spec: defaultSpec(metadata),
  lastPartitionId: metadata.lastPartitionId,
  order: defaultSortOrder(metadata),
});

/** Where Bergscope departs from Java on purpose. The docs give the reasons. */
const DEPARTURES = {
  "placeholder id": ({ remarks }) => remarks?.some(({ code }) => code === "partition_id_fault"),
  // Java takes whichever of them comes first in a hash set.
  "several former names": ({ before, change }) => {
    const former = before.specs
      .flatMap(({ fields }) => fields)
      .filter(
        ({ sourceIds, transform }) =>
          sourceIds[0] === change.fieldId && transform === change.transform,
      );
    return (
      change.name === undefined &&
      new Set(former.map(({ name, fieldId }) => `${fieldId} ${name}`)).size > 1
    );
  },
  "a type with no values to compare": ({ code, change, before }) =>
    code === "transform_invalid" &&
    (change.fields ?? [change]).some(({ fieldId }) =>
      /^(unknown|geo)/.test(fieldsById(before.schema).get(fieldId).field.type),
    ),
  "sorting inside a list or map": ({ code, change, before }) =>
    code === "transform_invalid" &&
    change.fields?.some(({ fieldId }) =>
      ancestryOf(fieldsById(before.schema).get(fieldId)).some(({ role }) => role !== "field"),
    ),
};

function ours(before, change) {
  try {
    return { after: metadataAfter(before, change), remarks: applyChange(before, change).remarks };
  } catch (error) {
    if (!error.problem) throw error;
    return { code: error.problem.code };
  }
}

/** Java loads what Bergscope would write, and finds the same in it. */
async function handOver(metadata) {
  const loaded = await java("load", { metadata: printJson(metadataToJson(metadata)) });
  deepStrictEqual(layoutOf(parsed(loaded)), layoutOf(metadata));
  return { metadata, version: loaded.version };
}

async function compare(state, change) {
  const { metadata: before, version } = state;
  const { after, code, remarks } = ours(before, change);
  // Changes of columns are compared in differential.test.ts, and here only vary the table.
  if (!OPS.includes(change.op)) return after ? handOver(after) : state;
  const { result, error } = await java.attempt("step", { version, change });
  try {
    if (!code !== !error)
      throw new Error(`Bergscope: ${code ?? "accepts"}. Java: ${error ?? "accepts"}`);
    if (after) deepStrictEqual(layoutOf(after), layoutOf(parsed(result)));
    count(`${change.op} ${code ? "refused" : "accepted"}`);
  } catch (difference) {
    const step = { before, change, code, remarks, error };
    const name = Object.keys(DEPARTURES).find((each) => DEPARTURES[each](step));
    if (!name) throw difference;
    count(name);
  }
  return after ? handOver(after) : state;
}

async function runSequence(seed) {
  const random = randomOf(seed);
  let [started, change] = [undefined, undefined];
  // Java refuses some random schemas.
  while (!started) started = (await java.attempt("start", random.table())).result;
  let state = { metadata: parsed(started), version: started.version };
  try {
    for (let index = 0; index < CHANGES_PER_SEQUENCE; index++) {
      change = (random.chance(25) ? random.change : random.layoutChange)(state.metadata);
      state = await compare(state, change);
    }
    return [];
  } catch (error) {
    return [`Seed ${seed}, ${printJson(change)}: ${error.message}`];
  }
}

test(`${SEQUENCES} random sequences that change partitioning and sort order end as in Iceberg Java`, async () => {
  const failures = await failuresOf(runSequence);
  console.log(Object.fromEntries(Object.entries(counts).sort()));
  expect(failures.slice(0, 25)).toEqual([]);
  const outcomes = OPS.flatMap((op) => [`${op} accepted`, `${op} refused`]);
  expect(outcomes.filter((key) => !(counts[key] >= SEQUENCES / 50))).toEqual([]);
});
