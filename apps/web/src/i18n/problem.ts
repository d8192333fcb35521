import { choicesText, ENGINE_LIMITS, MESSAGES } from "@bergscope/core/pure";
import type { Problem } from "@bergscope/core/shapes";
import { type ReactNode, useCallback } from "react";
import { ApiError } from "../api/client.ts";
import { IS_STATIC } from "../host/kind.ts";
import { en } from "./en/index.ts";
import { type Language, useLanguage } from "./language.ts";
import { fillRich, fillText } from "./template.ts";
import { zhCN } from "./zh-CN/index.ts";
import { engineLimits } from "./zh-CN/problems/dialects.ts";
import { choiceWords, problems } from "./zh-CN/problems.ts";

const TEMPLATES: Record<Language, Record<string, string>> = {
  en: { ...MESSAGES, ...en.common.problems, ...(IS_STATIC && en.host.problems) },
  "zh-CN": { ...problems, ...zhCN.common.problems, ...(IS_STATIC && zhCN.host.problems) },
};

const CHOICES: Record<Language, Record<string, string> | undefined> = {
  en: undefined,
  "zh-CN": choiceWords,
};

const LIMITS: Record<Language, Record<string, string>> = {
  en: ENGINE_LIMITS,
  "zh-CN": engineLimits,
};

function resolve(source: Problem | Error, language: Language): [string, Problem["params"]] {
  const problem = source instanceof ApiError ? source.problem : source;
  if (problem instanceof Error)
    return [TEMPLATES[language].page_fault ?? "", { cause: problem.message }];
  const template = TEMPLATES[language][problem.code];
  if (!template) return ["{{message}}", { message: problem.message }];
  // These are the grammar's own words, never the user's, so they may be read as markup.
  const choices = () => choicesText(`${problem.params.expected}`, language, CHOICES[language]);
  const limit = () => LIMITS[language][`${problem.params.limit}`] ?? "{{what}}";
  const hint = problem.params.suggestedDialect ? ` ${TEMPLATES[language].dialect_suggested}` : "";
  return [
    template.replace("{{choices}}", choices).replace("{{what}}", limit) + hint,
    problem.params,
  ];
}

interface ProblemTextProps {
  problem: Problem | Error;
  /** What to show in place of some parameters, such as chips for ids. */
  nodes?: Record<string, ReactNode>;
}

/** A problem, finding or caught error in the reader's language. */
export function ProblemText({ problem, nodes }: ProblemTextProps): ReactNode {
  const [template, params] = resolve(problem, useLanguage());
  return fillRich(template, { ...params, ...nodes });
}

/** The same as plain text, for attributes and editors. A report marks its identifiers with `codeMark`. */
export function useProblemText(codeMark = ""): (problem: Problem | Error) => string {
  const language = useLanguage();
  return useCallback(
    (problem) => fillText(...resolve(problem, language), codeMark),
    [language, codeMark],
  );
}
