import { ENGINES } from "@bergscope/core/pure";
import type { Problem, SqlDialect } from "@bergscope/core/shapes";
import { storedValue } from "../lib/storage.ts";

export const isSqlDialect = (value: unknown): value is SqlDialect =>
  typeof value === "string" && Object.hasOwn(ENGINES, value);

/** The dialect that was chosen last, in which a new script starts. */
export const preferredDialect = storedValue("sql-dialect", 1, isSqlDialect);

/** The dialect in which a problem would not have arisen. */
export const suggestedDialectOf = ({ params: { suggestedDialect } }: Problem) =>
  isSqlDialect(suggestedDialect) ? suggestedDialect : undefined;
