import { choicesText } from "@bergscope/core/pure";
import type { Problem } from "@bergscope/core/shapes";
import { type ReactNode, useCallback } from "react";
import { ApiError } from "../api/client.ts";
import { useWording, type Wording } from "./language.ts";
import { fillRich, fillText } from "./template.ts";

function resolve(source: Problem | Error, wording: Wording): [string, Problem["params"]] {
  const { language, problems, engineLimits, choiceWords } = wording;
  const problem = source instanceof ApiError ? source.problem : source;
  if (problem instanceof Error) return [problems.page_fault ?? "", { cause: problem.message }];
  const template = problems[problem.params.meantId ? "snapshot_by_number" : problem.code];
  if (!template) return ["{{message}}", { message: problem.message }];
  // These are the grammar's own words, never the user's, so they may be read as markup.
  const choices = () => choicesText(`${problem.params.expected}`, language, choiceWords);
  const limit = () => engineLimits[`${problem.params.limit}`] ?? "{{what}}";
  const { step, setting, suggestedDialect } = problem.params;
  const namesSetting = ["{{setting}}", `\`${setting}\``].some((name) => template.includes(name));
  const sentences = [
    step && problems[`step_${step}`],
    template.replace("{{choices}}", choices).replace("{{what}}", limit),
    suggestedDialect && problems.dialect_suggested,
    setting && !namesSetting && problems.setting_at_fault,
  ];
  return [sentences.filter(Boolean).join(language === "en" ? " " : ""), problem.params];
}

interface ProblemTextProps {
  problem: Problem | Error;
  /** What to show in place of some parameters, such as chips for ids. */
  nodes?: Record<string, ReactNode>;
}

/** A problem, finding or caught error in the reader's language. */
export function ProblemText({ problem, nodes }: ProblemTextProps): ReactNode {
  const [template, params] = resolve(problem, useWording());
  return fillRich(template, { ...params, ...nodes });
}

/** The same as plain text, for attributes and editors. A report marks its identifiers with `codeMark`. */
export function useProblemText(codeMark = ""): (problem: Problem | Error) => string {
  const wording = useWording();
  return useCallback(
    (problem) => fillText(...resolve(problem, wording), codeMark),
    [wording, codeMark],
  );
}
