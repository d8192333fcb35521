import { IS_STATIC } from "../../host/kind.ts";
import type { Wording } from "../language.ts";
import { zhCN } from "./index.ts";
import { engineLimits } from "./problems/dialects.ts";
import { choiceWords, problems } from "./problems.ts";

export const wording: Wording = {
  language: "zh-CN",
  texts: zhCN,
  problems: { ...problems, ...zhCN.common.problems, ...(IS_STATIC && zhCN.host.problems) },
  engineLimits,
  choiceWords,
};
