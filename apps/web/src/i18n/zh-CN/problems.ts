import type { ProblemCode } from "@bergscope/core/pure";
import { errors } from "./problems/errors.ts";
import { hive } from "./problems/hive.ts";
import { notes } from "./problems/notes.ts";
import { refusals } from "./problems/refusals.ts";
import { remote } from "./problems/remote.ts";

export const problems: Record<ProblemCode, string> = {
  ...errors,
  ...refusals,
  ...notes,
  ...remote,
  ...hive,
};
