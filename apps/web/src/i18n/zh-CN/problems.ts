import type { ProblemCode } from "@bergscope/core/pure";
import { dialects } from "./problems/dialects.ts";
import { erasure } from "./problems/erasure.ts";
import { errors } from "./problems/errors.ts";
import { filters } from "./problems/filters.ts";
import { hive } from "./problems/hive.ts";
import { match } from "./problems/match.ts";
import { metastores } from "./problems/metastores.ts";
import { notes } from "./problems/notes.ts";
import { readers } from "./problems/readers.ts";
import { refusals } from "./problems/refusals.ts";
import { remote } from "./problems/remote.ts";
import { rest } from "./problems/rest.ts";
import { review } from "./problems/review.ts";
import { rowDiff } from "./problems/row-diff.ts";
import { settings } from "./problems/settings.ts";
import { sources } from "./problems/sources.ts";
import { stores } from "./problems/stores.ts";

export const problems: Record<ProblemCode, string> = {
  ...errors,
  ...refusals,
  ...notes,
  ...settings,
  ...dialects,
  ...remote,
  ...rest,
  ...sources,
  ...stores,
  ...review,
  ...metastores,
  ...readers,
  ...filters,
  ...hive,
  ...erasure,
  ...match,
  ...rowDiff,
};

/** What a syntax error says was expected, where that is no word of SQL. */
export const choiceWords = {
  "<name>": "名称",
  "<type>": "类型",
  "<value>": "值",
  "<comparison>": "比较运算符",
  "<number>": "数字",
  "<string>": "带引号的字符串",
  "end of input": "脚本结尾",
};
