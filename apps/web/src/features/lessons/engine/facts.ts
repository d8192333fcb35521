import { entriesOf, fieldsById } from "@bergscope/core/pure";
import type { Hive, Review, Rows, Tally, Tree } from "@bergscope/core/shapes";
import type { Columns, Facts, FileCounts } from "../lesson.ts";
import type { Branch } from "./branches.ts";
import { isOpened, type Layout } from "./layout.ts";
import type { Scene, StepResult } from "./play.ts";

const namesOf = ({ columns }: Rows) => columns.map(({ name }) => name);

const columnsOf = (shape: Rows, rows = shape.rows): Columns =>
  Object.fromEntries(
    namesOf(shape).map((name, index) => [name, rows.map(({ values }) => values[index] ?? null)]),
  );

export function countFiles(trees: Tree[], state: "added" | "reused" | "removed"): FileCounts {
  const sum = (kind: keyof Tally) =>
    trees.reduce((total, tree) => total + (tree[state][kind] ?? 0), 0);
  return {
    metadataFiles: sum("metadataFiles"),
    manifestLists: sum("manifestLists"),
    manifests: sum("manifests"),
    dataFiles: sum("dataFiles"),
  };
}

function hiveFacts({ rows, hive, rewrites }: NonNullable<StepResult["hive"]>): Facts["hive"] {
  const read = (reading: Hive["byName"]) =>
    "rows" in reading ? columnsOf(rows, reading.rows) : "fails";
  return {
    accepts: hive.refusal === null,
    columns: namesOf(rows),
    byName: read(hive.byName),
    byPosition: read(hive.byPosition),
    rewrites: { byName: rewrites.byName.files, byPosition: rewrites.byPosition.files },
  };
}

function layoutFacts({ specs, files, search }: Layout): Facts {
  const partitionsIn = (id: number) =>
    files.flatMap((file) => (file.specId === id ? [file.partition] : []));
  return {
    partitions: Object.fromEntries(specs.map(({ specId }) => [specId, partitionsIn(specId)])),
    scan: search && {
      manifests: search.scan.manifests.matched,
      opened: files.filter((file) => isOpened(search, file)).map(({ partition }) => partition),
    },
  };
}

const branchFacts = (branches: Branch[]): Facts["branches"] =>
  Object.fromEntries(
    branches.map(({ name, line, rows }) => [
      name,
      { snapshot: line[0]?.sequenceNumber, rows: rows.rows.length },
    ]),
  );

function reviewFacts(review: Review): Facts["review"] {
  const entries = entriesOf(review);
  const lost = entries.flatMap(({ findings }) => findings).find(({ rows }) => rows)?.rows?.rows;
  return {
    levels: entries.map(({ level }) => level),
    lost: lost
      ? { before: lost.map(({ before }) => before), after: lost.map(({ after }) => after) }
      : null,
  };
}

/** Every fact about a run, taken from what the engine returned. */
export function observe(scene: Scene, outcome: StepResult): Facts {
  const { verdict, problem, trees, hive, review } = outcome;
  const rows = outcome.result ?? scene.rows;
  const fields = [...fieldsById(scene.table.schema)];
  return {
    verdict,
    problem: problem?.code ?? null,
    rows: columnsOf(rows),
    columns: namesOf(rows),
    ids: Object.fromEntries(fields.map(([id, { path }]) => [path.join("."), id])),
    schemaId: scene.table.currentSchemaId,
    versions: scene.history.versions.length,
    snapshots: scene.snapshots.length,
    written: countFiles(trees, "added"),
    reused: countFiles(trees.slice(-1), "reused"),
    hive: hive && hiveFacts(hive),
    ...(scene.layout && layoutFacts(scene.layout)),
    branches: scene.branches && branchFacts(scene.branches),
    review: review && reviewFacts(review),
  };
}

export interface Mismatch {
  fact: string;
  /** As JSON. */
  stated: string;
  actual: string;
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function compare(stated: unknown, actual: unknown, path: string[]): Mismatch[] {
  if (isRecord(stated) && isRecord(actual)) {
    return Object.keys(stated).flatMap((key) => compare(stated[key], actual[key], [...path, key]));
  }
  const [one, other] = [JSON.stringify(stated), JSON.stringify(actual ?? null)];
  return one === other ? [] : [{ fact: path.join("."), stated: one, actual: other }];
}

/** The stated facts that do not hold. A step that states no problem states that there is none. */
export const mismatches = (stated: Facts, observed: Facts): Mismatch[] =>
  compare({ problem: null, ...stated }, observed, []);
