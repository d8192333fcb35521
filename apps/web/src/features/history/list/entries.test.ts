import { expect, test } from "vitest";
import { formattersFor } from "../../../i18n/format.ts";
import { DAY_MS } from "../../../lib/time-units.ts";
import { dayOf } from "../wording.ts";
import { entriesOf, folded, onBranch } from "./entries.ts";

const snapshot = (id, timestampMs, more = {}) => ({
  id: `${id}`,
  parentId: id > 1 ? `${id - 1}` : null,
  operation: "append",
  schemaId: 0,
  timestampMs,
  ...more,
});
const version = (file, timestampMs, operations, ids = [], schemaId = 0) => ({
  ...{ file, timestampMs, operations, operation: operations[0], schemaId },
  snapshots: ids.map((id) => ({ id: `${id}`, branches: ["main"] })),
});
const stage = (schemaId, version, earliestMs, latestMs = earliestMs) => ({
  schemaId,
  version,
  earliestMs,
  latestMs,
});
const historyOf = (versions, stages = []) => ({ versions, stages, events: [] });
const names = (rows) =>
  rows
    .map((row) =>
      row.kind === "fold"
        ? `+${row.entries.length}`
        : row.kind === "stage"
          ? `s${row.stage.schemaId}`
          : row.key,
    )
    .join(" ");

test("the log decides the order, whatever the clocks say, and no version is left out", () => {
  const versions = [
    version("v1", 10, ["create"]),
    version("v2", 20, ["append"], [1]),
    version("v3", 40, ["schema", "append", "expire"], [2, 3], 1),
    version("v4", 30, ["append"], [4], 1),
    version("v5", 50, ["properties"], [], 1),
  ];
  const snapshots = [
    snapshot(4, 30, { schemaId: 1 }),
    snapshot(2, 38),
    snapshot(3, 39, { schemaId: 1 }),
  ];
  const entries = entriesOf(historyOf(versions, [stage(0, 0, 10), stage(1, 2, 40)]), snapshots);
  expect(names(entries)).toBe("v5 4 3 s1 2 v2 s0");
  expect(entries.flatMap(({ key, also }) => also.map((each) => `${key} ${each}`))).toEqual([
    "3 expire",
  ]);
});

test("a schema whose time is only bounded stands under no single day", () => {
  const [first, second] = [DAY_MS, 3 * DAY_MS];
  const stages = [stage(0, null, null), stage(1, null, null, first), stage(2, null, first, second)];
  const snapshots = [snapshot(1, first), snapshot(2, second)];
  const entries = entriesOf(historyOf([], stages), snapshots);
  expect(names(entries)).toBe("2 s2 1 s1 s0");
  const text = { t: (key) => key, format: formattersFor("en") };
  expect(entries.map((entry) => dayOf(text, entry))).toEqual([
    "Sun, Jan 4, 1970",
    "history.when.between",
    "Fri, Jan 2, 1970",
    "history.when.noLaterThan",
    "history.when.unknown",
  ]);
});

test("10,000 snapshots fold to a few lines, around what is kept and what differs", () => {
  const snapshots = Array.from({ length: 10_000 }, (_, at) =>
    snapshot(at + 1, at, at === 99 ? { operation: "delete" } : {}),
  );
  const entries = entriesOf(historyOf([]), snapshots);
  expect(names(folded(entries, new Set(["5000", "4"])))).toBe(
    "10000 +4999 5000 +4898 101 100 99 +94 4 3 2 1",
  );
});

test("a branch has its head's ancestors, and the table's schemas", () => {
  const snapshots = [snapshot(1, 1), snapshot(2, 2), snapshot(3, 3, { parentId: "1" })];
  const entries = entriesOf(historyOf([], [stage(0, null, 0)]), snapshots);
  expect(names(entries.filter(onBranch("audit", "3", snapshots)))).toBe("3 1 s0");
  expect(names(entries.filter(onBranch("main", "2", snapshots)))).toBe("2 1 s0");
});
