import { ENGINE_LIMITS, MESSAGES } from "@bergscope/core/pure";
import { IS_STATIC } from "../../host/kind.ts";
import type { Wording } from "../language.ts";
import { en } from "./index.ts";

export const wording: Wording = {
  language: "en",
  texts: en,
  problems: { ...MESSAGES, ...en.common.problems, ...(IS_STATIC && en.host.problems) },
  engineLimits: ENGINE_LIMITS,
};
