import type { Finding, MatchRequest, Step, TableDetail } from "@bergscope/core/shapes";
import { keepPreviousData, skipToken, useQuery } from "@tanstack/react-query";
import { judgeChanges } from "./changes.ts";
import { request } from "./client.ts";
import { tableKey } from "./query.ts";

export interface JudgedStep {
  step: Step;
  findings: Finding[];
}

async function judgedMatch(table: TableDetail, json: MatchRequest, signal: AbortSignal) {
  const match = await request("POST /tables/:id/match", { param: table, json, signal });
  const { pending = [] } = json;
  const { steps, findings } = await judgeChanges(table, [...pending, ...match.changes]);
  const judged = steps.map((step): JudgedStep => ({ step, findings: [] }));
  for (const finding of findings) judged[finding.change]?.findings.push(finding);
  return { ...match, steps: judged.slice(pending.length) };
}

export type JudgedMatch = Awaited<ReturnType<typeof judgedMatch>>;

/** The changes that reach a target, each with its verdict. */
export const useMatch = (table: TableDetail, wanted: MatchRequest | undefined) =>
  useQuery({
    queryKey: tableKey(table, "match", wanted),
    queryFn: wanted ? ({ signal }) => judgedMatch(table, wanted, signal) : skipToken,
    placeholderData: wanted && keepPreviousData,
    // Another table may have changed since it was last the target.
    gcTime: 0,
  });
