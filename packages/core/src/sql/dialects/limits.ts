import { ENGINE_LIMITS, type EngineLimit } from "../../problems/dialects.ts";
import { fail, problem } from "../../problems/problem.ts";
import type { SqlDialect } from "../../shapes/change.ts";
import type { Problem } from "../../shapes/problem.ts";

export const ENGINES: Record<SqlDialect, string> = {
  spark: "Spark",
  trino: "Trino",
  flink: "Flink",
};

/** Why an engine cannot make a change. */
export interface Obstacle {
  cannot: string;
  limit: EngineLimit;
  detail: string;
}

export const cannot = (limit: EngineLimit, detail = ""): Obstacle => ({
  cannot: ENGINE_LIMITS[limit].replace("{{detail}}", () => detail),
  limit,
  detail,
});

/** Spark's dialect is also Bergscope's own, so there an obstacle is only a remark. */
export function problemFrom(
  dialect: SqlDialect,
  { cannot: what, limit, detail }: Obstacle,
): Problem {
  const params = { engine: ENGINES[dialect], what, limit, detail };
  return dialect === "spark"
    ? problem("spark_would_refuse", params)
    : problem("engine_cannot", params);
}

export function refuse(dialect: SqlDialect, { cannot: what, limit, detail }: Obstacle): never {
  return fail("engine_cannot", { engine: ENGINES[dialect], what, limit, detail });
}

/** The same problem, with the dialect in which it would not arise. */
export function suggesting(
  { code, params, message }: Problem,
  suggestedDialect: SqlDialect,
): Problem {
  const hint = problem("dialect_suggested", {
    suggestedDialect,
    suggestedEngine: ENGINES[suggestedDialect],
  });
  return { code, params: { ...params, ...hint.params }, message: `${message} ${hint.message}` };
}
