import { deepStrictEqual } from "node:assert";
import { isDeepStrictEqual } from "node:util";
import { printJson } from "@bergscope/core";
import { expect, test } from "vitest";
import { fileStorage } from "../../apps/api/src/node/file-storage.ts";
import { scratchFolder } from "../../apps/api/test/support.ts";
import { applyChange } from "../../packages/core/src/changes/apply.ts";
import { MemoryStorage, Workspace } from "../../packages/core/src/index.ts";
import { baseOf } from "../../packages/core/src/metadata/base.ts";
import { parseMetadata } from "../../packages/core/src/metadata/parse.ts";
import { planAndCommit } from "../../packages/core/src/plan/commit.ts";
import { fromUtf8, toUtf8 } from "../../packages/core/src/schema/bytes.ts";
import { changeShape } from "../../packages/core/src/shapes/change.ts";
import { parseSql } from "../../packages/core/src/sql/parse.ts";
import { calledChange } from "../../packages/core/src/sql/procedures.ts";
import { metadataAfter } from "../../packages/core/test/support.ts";
import { DEPARTURES } from "../support/departures.ts";
import { LOOSER, OTHER_PROPERTIES, STRICTER } from "../support/differences.ts";
import { java } from "../support/judges.ts";
import { randomOf } from "../support/random.ts";
import { expectReadsAndAppends } from "../support/round-trip.ts";
import { failuresOf, newCounts, SEQUENCES } from "../support/sequences.ts";
import { columnsOf, stateOf } from "../support/states.ts";

const CHANGES_PER_SEQUENCE = 10;
const ON_DISK_EVERY = 50;
const OPS = [...changeShape.options.map(({ shape }) => shape.op.value), "set-current-snapshot"];
/** Refusals that come from the live files, at which Java does not look. */
const FROM_FILES = ["holds_nulls", "predates_column", "holds_wider", "old_spec_in_use"];

const { counts, count } = newCounts();
const parsed = ({ json }) => parseMetadata(toUtf8(json), "java.metadata.json");

/** Java has a call of its own for what is a `replace-ref` of main to Bergscope. */
const ownChange = (change, metadata) =>
  change.op === "set-current-snapshot"
    ? calledChange(
        parseSql(`CALL system.set_current_snapshot('t', ${change.snapshotId})`)[0],
        metadata,
      )
    : change;

/** A whole commit, with its checks on the files. Gives the manifests that it wrote too. */
async function commit(table, change) {
  const files = {};
  function send({ handle, pointer }, staged) {
    for (const [path, bytes] of staged.files)
      if (path.endsWith(".avro")) files[path] = Buffer.from(bytes).toString("base64");
    return handle.commit(pointer, staged);
  }
  try {
    const next = await planAndCommit(
      table,
      baseOf(table.metadata),
      { changes: [change] },
      { send },
    );
    return { next, files, after: next.metadata };
  } catch (error) {
    if (!error.problem) throw error;
    return { next: table, code: error.problem.code };
  }
}

/** Java loads the files that Bergscope wrote, and goes on from there. */
async function handOver(table, files) {
  const metadata = fromUtf8(await table.handle.storage.read(table.pointer.file));
  return { table, theirs: await java("load", { metadata, files }) };
}

const nameIn = (differences, step) =>
  Object.keys(differences).find((name) => differences[name](step));

/** The step's outcome, or the name of the deliberate difference in it. Throws any other difference. */
function outcomeOf(step) {
  const { before, after, change, code, error, result } = step;
  if (code && error) return `${change.op} refused`;
  if (code || error) {
    const name = nameIn({ ...(code ? STRICTER : LOOSER), ...DEPARTURES }, step);
    if (name) return name;
    throw new Error(`Bergscope: ${code ?? "accepts"}. Java: ${error ?? "accepts"}`);
  }
  const [mine, theirs] = [after, parsed(result)];
  if (isDeepStrictEqual(stateOf(mine), stateOf(theirs)))
    return `${change.op} ${after === before ? "without effect" : "accepted"}`;
  const columns = { mine: columnsOf(mine), theirs: columnsOf(theirs), earlier: columnsOf(before) };
  const name = nameIn(OTHER_PROPERTIES, { ...step, ...columns });
  const departure = name ? undefined : nameIn(DEPARTURES, step);
  if (!departure)
    deepStrictEqual(
      stateOf(name ? { ...mine, properties: theirs.properties } : mine),
      stateOf(theirs),
    );
  return name ?? departure;
}

/** Makes one change on both sides, and gives where they then stand. */
async function compare(state, change) {
  const before = state.table.metadata;
  const own = ownChange(change, before);
  const { next, files, after, code } = await commit(state.table, own);
  if (change.op === "undrop") {
    // Java has no such change, and only loads the result.
    count(`undrop ${code ? "refused" : "accepted"}`);
  } else {
    const newSnapshotId = after?.snapshots[before.snapshots.length]?.id;
    const { version } = state.theirs;
    const reply = await java.attempt("step", { version, change, newSnapshotId });
    const step = { before, change, ...reply, remarks: after && applyChange(before, own).remarks };
    const isFromFiles = FROM_FILES.includes(code) && before.snapshots.length > 0;
    // But for the files, such a change must do what it does in Java.
    const outcome = outcomeOf(
      isFromFiles ? { ...step, after: metadataAfter(before, own) } : { ...step, after, code },
    );
    count(isFromFiles ? "refused for the files" : outcome);
  }
  return next === state.table ? state : handOver(next, files);
}

/** A random table of Java's making, as the only one in a sandbox. */
async function start(random, storage, sandboxFolder) {
  const folder = `${sandboxFolder}/db/t`;
  let started = null;
  // Java refuses some random schemas.
  while (!started) started = (await java.attempt("start", { ...random.table(), folder })).result;
  await storage.create(`${folder}/metadata/v1.metadata.json`, toUtf8(started.json));
  await storage.create(`${folder}/metadata/version-hint.text`, toUtf8("1"));
  const workspace = new Workspace({ storage, sandboxFolder });
  const [{ id }] = (await workspace.list()).tables;
  return { table: await workspace.open(id), theirs: started };
}

async function runSequence(seed, onDisk) {
  const isOnDisk = seed % ON_DISK_EVERY === 0;
  const random = randomOf(seed, { isPlain: isOnDisk });
  let state = await (isOnDisk
    ? start(random, fileStorage, scratchFolder())
    : start(random, new MemoryStorage(), "/sandbox"));
  let change = null;
  try {
    for (let index = 0; index < CHANGES_PER_SEQUENCE; index++) {
      change = random.anyChange(state.table.metadata);
      state = await compare(state, change);
    }
    const { handle, metadata } = state.table;
    deepStrictEqual(stateOf(parsed(state.theirs)), stateOf(metadata));
    if (isOnDisk) onDisk.push({ seed, folder: handle.folder, row: random.row(metadata) });
    return [];
  } catch (error) {
    return [`Seed ${seed}, ${printJson(change).slice(0, 300)}: ${error.message}`];
  }
}

test(`${SEQUENCES} random sequences of every kind of change end as in Iceberg Java, and it and PyIceberg go on from there`, async () => {
  const onDisk = [];
  const failures = await failuresOf((seed) => runSequence(seed, onDisk));
  for (const { seed, ...result } of onDisk)
    await expectReadsAndAppends(result, count).catch((error) =>
      failures.push(`Seed ${seed}, on disk: ${error.message}`),
    );
  console.log(Object.fromEntries(Object.entries(counts).sort()));
  expect(failures.slice(0, 25)).toEqual([]);
  const outcomes = OPS.flatMap((op) => [`${op} accepted`, `${op} refused`]);
  expect(outcomes.filter((key) => !counts[key])).toEqual([]);
  const uses = ["Java append and read", "PyIceberg read", "PyIceberg append"].map(
    (use) => `on disk: ${use}`,
  );
  expect(uses.filter((key) => !(counts[key] >= onDisk.length / 4))).toEqual([]);
});
