import { safe } from "../changes/result.ts";
import { problem } from "../problems/problem.ts";
import type { ReviewedStatement } from "../shapes/review.ts";

/** Codes are parted by commas. Whatever follows them is the reason. */
const DIRECTIVE = /^\s*bergscope-ignore(?![\w-])[:\s]*(\w+(?:\s*,\s*\w+)*)?/i;

export const ignoredCodes = (comments: string[]): string[][] =>
  comments.flatMap((text) => {
    const match = DIRECTIVE.exec(text);
    return match ? [match[1]?.toLowerCase().split(/\s*,\s*/) ?? []] : [];
  });

/** Marks what comments accept. A finding of several statements is accepted above any of them. */
export function applyIgnores(script: { reviewed: ReviewedStatement; ignores: string[][] }[]): void {
  const shared = (index: number | undefined) =>
    script[index ?? -1]?.reviewed.findings.filter(({ statements }) => statements) ?? [];
  for (const { reviewed, ignores } of script) {
    const reach = reviewed.findings.flatMap((finding) => [finding, ...shared(finding.partOf)]);
    if (ignores.some((codes) => !codes.length))
      reviewed.findings.push(safe(problem("ignore_empty", {})));
    for (const name of new Set(ignores.flat())) {
      const named = reach.filter(({ code }) => code === name);
      const accepted = named.filter(({ verdict }) => verdict !== "refused");
      for (const finding of accepted) finding.ignored = true;
      if (!accepted.length)
        reviewed.findings.push(
          safe(problem(named.length ? "ignore_refusal" : "ignore_unused", { name })),
        );
    }
  }
  for (const finding of script.flatMap(({ reviewed }) => reviewed.findings)) {
    const wholes = shared(finding.partOf);
    if (wholes.length && wholes.every(({ ignored }) => ignored)) finding.ignored = true;
  }
}
