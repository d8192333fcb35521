import { splitStatements } from "@bergscope/core/pure";
import type {
  Finding,
  FullHistory,
  HiveComparison,
  HiveRewrites,
  Problem,
  Review,
  Rows,
  SnapshotInfo,
  TableDetail,
  Tree,
  Verdict,
} from "@bergscope/core/shapes";
import pLimit from "p-limit";
import { ApiError, request } from "../../../api/client.ts";
import type { ListedLesson } from "../catalog.ts";
import type { LessonStep } from "../lesson.ts";
import { type Branch, branchesOf } from "./branches.ts";
import { lastCondition } from "./condition.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { type Built, commitToLesson, lessonTable, snapshotsOf, withIdsOf } from "./lesson-table.ts";
import { commitsBefore, isQuery } from "./scripts.ts";

/** A lesson's table at one moment. */
export interface Scene extends Built {
  history: FullHistory;
  snapshots: SnapshotInfo[];
  rows: Rows;
  /** Read only for a step whose `kind` draws it. */
  layout?: Layout;
  branches?: Branch[];
}

export interface StepResult {
  /** Null if the step made the table. */
  before: TableDetail | null;
  verdict: Verdict;
  findings: Finding[];
  /** The refusal, or why the last query failed. */
  problem: Problem | null;
  /** Of the last SELECT, if it worked. */
  result: Rows | null;
  /** One for each commit. */
  trees: Tree[];
  hive?: HiveComparison & { rewrites: HiveRewrites };
  /** Given if the SQL was judged and not run. */
  review?: Review;
}

export interface Played {
  scene: Scene | null;
  outcome?: StepResult;
  /** Why the SQL could not be run at all. */
  error?: ApiError;
}

const preview = async (table: TableDetail, sql: string) =>
  request("POST /tables/:id/preview", {
    param: table,
    json: {
      sql: await withIdsOf(table, sql),
      sample: { files: 1, rowsPerFile: 1 },
    },
  });

async function sceneOf(built: Built): Promise<Scene> {
  const [history, snapshots, rows] = await Promise.all([
    request("GET /tables/:id/history", { param: built.table, query: {} }),
    snapshotsOf(built.table),
    request("GET /tables/:id/rows", { param: built.table, query: {} }),
  ]);
  return { ...built, history: { ...history, schemas: history.schemas ?? [] }, snapshots, rows };
}

/** The step's change of schema, or else every file as the table stands. */
export function hiveSubject(step: LessonStep, table: TableDetail, before?: TableDetail | null) {
  const [from, to] = [(before ?? table).currentSchemaId, table.currentSchemaId];
  return from === to || step.partitionSchemaId !== undefined
    ? { changes: [] }
    : { between: { from, to } };
}

async function hiveOf(step: LessonStep, table: TableDetail, before: TableDetail | null) {
  const subject = hiveSubject(step, table, before);
  const { partitionSchemaId } = step;
  const [comparison, rewrites] = await Promise.all([
    request("POST /tables/:id/hive", { param: table, json: { ...subject, partitionSchemaId } }),
    request("POST /tables/:id/hive/rewrites", { param: table, json: subject }),
  ]);
  return { ...comparison, rewrites };
}

/** Each statement is a commit. If the script as a whole is refused, none is made. */
async function run(lessonId: string, step: LessonStep, start: Built | null, sql: string) {
  const statements = splitStatements(sql);
  const creation = start ? "" : (statements.shift() ?? "");
  let built = start ?? (await lessonTable(lessonId, [creation]));
  if (!built) throw new Error("a commit makes a table");
  // Blanks keep the place of an error in the script as it was written.
  const rest = sql.replace(creation, creation.replace(/[^\r\n]/g, " "));
  const { verdict, findings } = await preview(built.table, rest);
  let problem: Problem | null = findings.find((each) => each.verdict === "refused") ?? null;
  let result: Rows | null = null;
  for (const statement of problem ? [] : statements) {
    if (isQuery(statement)) {
      const [rows] = (await preview(built.table, statement)).results;
      problem = rows?.unreadable[0] ?? null;
      result = problem ? null : (rows ?? null);
    } else built = await commitToLesson(lessonId, built, [statement]);
  }

  const scene = await sceneOf(built);
  const { table, history } = scene;
  const before = start?.table ?? null;
  const last = history.versions.findLastIndex(({ name }) =>
    before?.metadataFile.endsWith(`/${name}`),
  );
  const treeAt = (version: string) =>
    request("GET /tables/:id/tree", { param: table, query: { version, earlier: 0 } });
  const [trees, hive] = await Promise.all([
    Promise.all(history.versions.slice(last + 1).map(({ name }) => treeAt(name))),
    step.facts.hive && hiveOf(step, table, before),
  ]);
  return { scene, outcome: { before, verdict, findings, problem, result, trees, hive } };
}

/** Nothing is committed, and what the review refuses is a line of its report. */
async function judge(start: Built, sql: string): Promise<Played> {
  const { table } = start;
  const json = { sql: await withIdsOf(table, sql), tableId: table.id, showRows: true };
  const [scene, review] = await Promise.all([sceneOf(start), request("POST /reviews", { json })]);
  const has = (verdict: Verdict) => review.statements.some((each) => each.verdict === verdict);
  const verdict = (["refused", "breaking"] as const).find(has) ?? "safe";
  return {
    scene,
    outcome: {
      before: table,
      verdict,
      findings: [],
      problem: null,
      result: null,
      trees: [],
      review,
    },
  };
}

/** Adds what the step's kind draws. */
async function drawn(played: Played, kind: LessonStep["kind"], sql = ""): Promise<Played> {
  const { scene, outcome } = played;
  if (!scene || !kind || kind === "review") return played;
  const { table, snapshots, rows } = scene;
  if (kind === "branches")
    return { ...played, scene: { ...scene, branches: await branchesOf(table, snapshots) } };
  const where = outcome?.result ? lastCondition(sql) : undefined;
  return {
    ...played,
    scene: { ...scene, layout: await layoutOf(table, outcome?.result ?? rows, where) },
  };
}

async function playNow(lesson: ListedLesson, index: number, sql?: string): Promise<Played> {
  const step = lesson.steps[index];
  const prepare = () => lessonTable(lesson.id, commitsBefore(lesson, index));
  const start = await prepare();
  if (!step || sql === undefined) return { scene: start && (await sceneOf(start)) };
  try {
    if (step.kind === "review" && start) return await judge(start, sql);
    return await run(lesson.id, step, start, sql);
  } catch (error) {
    if (!(error instanceof ApiError && [400, 422].includes(error.status))) throw error;
    const restored = await prepare();
    return { scene: restored && (await sceneOf(restored)), error };
  }
}

const inTurn = pLimit(1);

/** Brings the table to the start of a step, and runs `sql` if given. Plays never overlap. */
export const play = (lesson: ListedLesson, index: number, sql?: string, signal?: AbortSignal) =>
  inTurn(async () => {
    signal?.throwIfAborted();
    return drawn(await playNow(lesson, index, sql), lesson.steps[index]?.kind, sql);
  });
