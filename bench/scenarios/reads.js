import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { withBergscope } from "../bergscope.js";
import { interleave, timed } from "../measure.js";
import { atMost, grid, percent, size, time } from "../report.js";
import { withStorage } from "../storage.js";
import { LAYOUTS, table } from "../tables.js";

const ROW_GROUPS = ["row-group-indexed", "row-group-plain"];
const FILES = LAYOUTS.map((layout) => `files-100k-${layout}`);
const FURTHER_EDIT = { op: "add", name: "note", type: "string" };

const bytesOf = (reads) => reads.reduce((sum, { bytes }) => sum + bytes, 0);

const served = async (name, options, use) =>
  withStorage(await table(name), options, (storage) =>
    withBergscope(({ open }) => use(() => open(storage.url), storage)),
  );

const watchPreview = ({ name }) =>
  served(name, { delay: 50 }, async (open, { watch }) => {
    const opening = await watch(open);
    const first = await watch(() => timed(() => opening.answer.preview()));
    const { base } = first.answer.answer;
    const further = await watch(() => opening.answer.preview({ base, further: [FURTHER_EDIT] }));
    const data = first.reads.filter((read) => read.name.endsWith(".parquet"));
    return {
      toOpen: opening.roundTrips,
      roundTrips: first.roundTrips,
      wall: first.answer.wall,
      bytes: bytesOf(first.reads),
      share: bytesOf(data) / statSync(data[0].file).size,
      furtherRequests: further.requests,
    };
  });

export async function previewReads(rounds) {
  const cases = [...ROW_GROUPS, ...FILES].map((name) => ({ name }));
  const results = await interleave(rounds, cases, watchPreview);
  const head = ["Table", "Round trips to open", "Then to a preview", "Time", "Read"];
  const rows = results.map((each) => [
    ...[each.name, each.toOpen, each.roundTrips, time(each.wall), size(each.bytes)],
    each.furtherRequests,
  ]);
  return {
    title: "A preview from storage that is 50 ms away",
    figures: grid([...head, "A further edit's requests"], rows),
    targets: results.flatMap(({ name, share, furtherRequests, roundTrips }) => [
      ...(ROW_GROUPS.includes(name)
        ? [atMost(`Preview, share of the file read: ${name}`, share, 0.05, percent)]
        : []),
      atMost(`Preview, round trips: ${name}`, roundTrips, 8),
      atMost(`Further edit, requests: ${name}`, furtherRequests, 0),
    ]),
  };
}

const manifestsIn = ({ reads }) =>
  new Set(reads.map(({ name }) => name).filter((name) => /-m\d+\.avro$/.test(name)));

export async function newCommit() {
  const name = "files-1m-java";
  return served(name, { versionsBehind: 1 }, async (open, { watch, catchUp }) => {
    const opened = await open();
    const count = () => watch(() => timed(() => opened.get("/columns")));
    const before = await count();
    catchUp();
    const after = await count();
    const [earlier, later] = [before, after].map((each) => each.answer.answer.dataFiles);
    assert.deepEqual([earlier, later], [990_000, 1_000_000], "The census missed the commit.");
    const again = [...manifestsIn(after)].filter((each) => manifestsIn(before).has(each));
    const row = (when, seen) => [
      when,
      manifestsIn(seen).size,
      size(bytesOf(seen.reads)),
      time(seen.answer.wall),
    ];
    return {
      title: "A census after one new commit",
      figures: grid(
        [name, "Manifests read", "Read", "Time"],
        [row("Before", before), row("After", after)],
      ),
      targets: [atMost("Census after a commit, old manifests read", again.length, 0)],
    };
  });
}
