import type { History, Stage } from "@bergscope/core/shapes";

/** How far back A starts. */
const DEFAULT_SPAN = 4;

/** Indexes of the two stages that are compared. */
export interface Pair {
  a: number;
  b: number;
}

/** How the URL names a stage. It keeps its meaning as the history grows at either end. */
export function stageKey(stages: readonly Stage[], index: number): string {
  const { schemaId, latestMs } = stages[index] ?? {};
  const recurs = stages.some((other, at) => at !== index && other.schemaId === schemaId);
  return recurs ? `${schemaId}@${latestMs ?? ""}` : `${schemaId}`;
}

function findStage(stages: readonly Stage[], key: string | undefined): number | undefined {
  const [id, time] = key?.split("@") ?? [];
  const own = stages.flatMap(({ schemaId }, index) => (`${schemaId}` === id ? index : []));
  return own.find((index) => `${stages[index]?.latestMs ?? ""}` === time) ?? own.at(-1);
}

export function pairOf(stages: readonly Stage[], keys: { a?: string; b?: string }): Pair {
  const b = findStage(stages, keys.b) ?? stages.length - 1;
  return { a: findStage(stages, keys.a) ?? Math.max(0, b - DEFAULT_SPAN), b };
}

const DATA_OPERATIONS = ["append", "delete", "overwrite", "replace", "unknown"];

/** How many commits led from A to B, if the log shows that each changed metadata alone. */
export function metadataOnlyCommits({ stages, versions }: History, { a, b }: Pair) {
  const between = stages.slice(Math.min(a, b) + 1, Math.max(a, b) + 1);
  const isProven = between.every(({ version }) => {
    const operations = version === null ? [] : (versions[version]?.operations ?? []);
    return operations.includes("schema") && !operations.some((op) => DATA_OPERATIONS.includes(op));
  });
  return isProven ? between.length : undefined;
}

export const schemaIdsOf = (stages: readonly Stage[], { a, b }: Pair): [number, number] => [
  stages[a]?.schemaId ?? 0,
  stages[b]?.schemaId ?? 0,
];
