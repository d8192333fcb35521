import { readFileSync } from "node:fs";
import { onTestFinished } from "vitest";
import { FIXTURES } from "./support.ts";

/** Retries without waiting. */
export const QUICK = { http: { backoffMs: 1 } };

export async function untilTestEnds(starting) {
  const mock = await starting;
  onTestFinished(mock.stop);
  return mock;
}

export function fixtureFacts(name) {
  const { metadataFile, reads, snapshotIds } = JSON.parse(
    readFileSync(`${FIXTURES}/${name}/expected.json`, "utf8"),
  );
  const { rows } = reads.find((read) => read.snapshotId === null);
  return {
    file: `${FIXTURES}/${name}/${metadataFile}`,
    metadataFile,
    rows: rows.toSorted(),
    snapshotIds,
  };
}

/** The problem that a call fails with. */
export const failureOf = (promise) =>
  promise.then(
    () => undefined,
    (error) => error.problem,
  );

/** A machine with no settings or credentials for any store. */
export const BARE_MACHINE = {
  variables: {},
  googleHeaders: async () => undefined,
  azureToken: async () => undefined,
  hadoop: async () => ({ siteFiles: [] }),
};
