import { deepStrictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { printJson } from "@bergscope/core";
import { expect, test } from "vitest";
import { parseMetadata } from "../../packages/core/src/metadata/parse.ts";
import { metadataToJson } from "../../packages/core/src/metadata/print.ts";
import { metadataAfter } from "../../packages/core/test/support.ts";
import { LOOSER, OTHER_PROPERTIES, STRICTER } from "../support/differences.ts";
import { java } from "../support/judges.ts";
import { randomOf } from "../support/random.ts";
import { failuresOf, newCounts, SEQUENCES } from "../support/sequences.ts";
import { columnsOf } from "../support/states.ts";

const CHANGES_PER_SEQUENCE = 10;
const SHARED_OPS = `add drop rename widen move make-optional make-required set-doc set-default
  set-identifiers restore`.split(/\s+/);

const { counts, count } = newCounts();

function ours(metadata, change) {
  try {
    return { after: metadataAfter(metadata, change) };
  } catch (error) {
    if (!error.problem) throw error;
    return { code: error.problem.code };
  }
}

/** Java loads what Bergscope would write, finds the same in it, and may go on from there. */
async function handOver(metadata) {
  const loaded = await java("load", { metadata: printJson(metadataToJson(metadata)) });
  deepStrictEqual(columnsOf(loaded), columnsOf(metadata));
  return loaded.version;
}

function explain(differences, step) {
  const name = Object.keys(differences).find((each) => differences[each](step));
  if (!name)
    throw new Error(`Bergscope: ${step.code ?? "accepts"}. Java: ${step.error ?? "accepts"}`);
  count(name);
}

/** Makes one change on both sides, and gives where each then stands. */
async function compare({ metadata, version }, change) {
  const { after, code } = ours(metadata, change);
  if (change.op === "undrop") {
    count(`undrop ${code ? "refused" : "accepted"}`);
    return after ? { metadata: after, version: await handOver(after) } : { metadata, version };
  }
  const { result, error } = await java.attempt("step", { version, change });
  const step = { before: metadata, after, change, code, error, result };
  if (code) {
    if (error) count(`${change.op} refused`);
    else explain(STRICTER, step);
    return { metadata, version };
  }
  if (error) {
    explain(LOOSER, step);
    return { metadata: after, version: await handOver(after) };
  }
  const [mine, theirs] = [columnsOf(after), columnsOf(result)];
  if (after.schema !== metadata.schema) count(`${change.op} accepted`);
  if (isDeepStrictEqual(mine, theirs)) return { metadata: after, version: result.version };
  deepStrictEqual(mine.shape, theirs.shape);
  const name = Object.keys(OTHER_PROPERTIES).find((each) =>
    OTHER_PROPERTIES[each]({ ...step, mine, theirs, earlier: columnsOf(metadata) }),
  );
  if (!name) deepStrictEqual(mine, theirs);
  count(name);
  return { metadata: after, version: await handOver(after) };
}

async function tableOf(random) {
  for (;;) {
    // Java refuses some random schemas, such as those with two fields of one dotted name.
    const { result } = await java.attempt("start", random.table());
    if (!result) continue;
    const metadata = parseMetadata(new TextEncoder().encode(result.json), "v1.metadata.json");
    return { metadata, version: result.version };
  }
}

function countTable({ formatVersion, specs, sortOrders, schema, properties }) {
  const traits = {
    [`format v${formatVersion}`]: true,
    "older specs": specs.length > 2,
    "void fields": specs.some(({ fields }) => fields.some((each) => each.transform === "void")),
    sorted: sortOrders.length > 1,
    identifiers: schema["identifier-field-ids"]?.length,
    mapped: properties["schema.name-mapping.default"],
  };
  for (const [trait, holds] of Object.entries(traits)) if (holds) count(`tables: ${trait}`);
}

/** Gives what went wrong, if anything did. */
async function runSequence(seed) {
  const random = randomOf(seed);
  let state = await tableOf(random);
  let change = null;
  countTable(state.metadata);
  try {
    for (let index = 0; index < CHANGES_PER_SEQUENCE; index++) {
      change = random.change(state.metadata);
      state = await compare(state, change);
    }
    await handOver(state.metadata);
    return [];
  } catch (error) {
    return [`Seed ${seed}, ${printJson(change)}: ${error.message}`];
  }
}

test(`${SEQUENCES} random sequences of changes end as they do in Iceberg Java`, async () => {
  const failures = await failuresOf(runSequence);
  console.log(Object.fromEntries(Object.entries(counts).sort()));
  expect(failures.slice(0, 10)).toEqual([]);

  const outcomes = [...SHARED_OPS, "undrop"].flatMap((op) => [`${op} accepted`, `${op} refused`]);
  const traits = ["format v1", "format v2", "format v3", "older specs", "void fields", "sorted"];
  const tables = [...traits, "identifiers", "mapped"].map((trait) => `tables: ${trait}`);
  expect([...outcomes, ...tables].filter((key) => !(counts[key] >= SEQUENCES / 50))).toEqual([]);
  // A difference that no longer occurs must leave the list. The rarest need the full run.
  if (SEQUENCES >= 10_000) expect(DIFFERENCES.filter((name) => !counts[name])).toEqual([]);
});

const DIFFERENCES = Object.keys({ ...STRICTER, ...LOOSER, ...OTHER_PROPERTIES });

test("the docs list exactly the deliberate differences", () => {
  const docs = readFileSync(new URL("../../docs/compatibility.md", import.meta.url), "utf8");
  const section = docs.split("\n## ").find((each) => each.startsWith("Differences from"));
  const listed = [...section.matchAll(/^\| `([a-z\d-]+)` +\|/gm)].map(([, name]) => name);
  expect(listed.toSorted()).toEqual(DIFFERENCES.toSorted());
});
