import { expect, test } from "vitest";
import { entriesToRead, matchCommits } from "./log.ts";

/** Each snapshot's id is its time. */
const commitsAt = (...times) =>
  new Map(times.map((time) => [time, { snapshotId: `${time}`, schemaId: 0, operation: "append" }]));
const logAt = (...times) => times.map((timestampMs) => ({ file: `${timestampMs}`, timestampMs }));
const matched = (log) => log.map(({ commit }) => commit?.snapshotId);

test("an entry is matched only where one snapshot and one entry can be meant", () => {
  const log = logAt(10, 20, 30, 40, 40, 50, 45);
  matchCommits(log, commitsAt(9, 19, 21, 29, 40, 44));
  expect(
    matched(log)
      .map((id) => id ?? "-")
      .join(" "),
  ).toBe("- 19 - - - - -");
});

test("a commit that came between a snapshot's making and its commit is not taken for it", () => {
  const [log, commits] = [logAt(10, 20, 30, 40, 50), commitsAt(10, 19, 29, 49)];
  const toRead = () => {
    matchCommits(log, commits);
    return entriesToRead(log).map(({ file }) => file);
  };
  expect(toRead()).toEqual(["40", "30", "10"]);
  log[2].state = { schemaId: 0, snapshotId: "19" };
  expect(toRead()).toEqual(["40", "20", "10"]);
  expect(matched(log)).toEqual(["10", "19", undefined, undefined, "49"]);
});
