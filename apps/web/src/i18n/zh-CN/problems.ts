import type { ProblemCode } from "@bergscope/core/pure";
import { errors } from "./problems/errors.ts";
import { hive } from "./problems/hive.ts";
import { notes } from "./problems/notes.ts";
import { refusals } from "./problems/refusals.ts";

export const problems: Record<ProblemCode, string> = { ...errors, ...refusals, ...notes, ...hive };
