import type { Cost, Problem } from "@bergscope/core/shapes";

/** A commit as it left the page. */
export interface SentCommit {
  commitId: string;
  sql: string;
}

/** How the page learnt that a commit was made. */
export type Confirmation =
  { by: "reply"; cost: Cost; metadataFile: string } | { by: "asking" } | { by: "other tab" };

/** What there is to say while editing, until the next edit. */
export type EditingNote =
  | { kind: "created"; notices: Problem[] }
  /** Without an error, the commit never arrived. */
  | { kind: "not committed"; error?: Error }
  | { kind: "unconfirmed" };

/** A draft's life. */
export type DraftPhase =
  | { kind: "editing"; note?: EditingNote }
  | { kind: "sent"; commit: SentCommit; isFromOtherTab: boolean }
  /** No reply says whether it was applied, so the server is being asked. */
  | { kind: "unknown"; commit: SentCommit; error?: Error }
  /** `isDoubtful`: the SQL was changed meanwhile, and what is left may repeat the commit. */
  | { kind: "committed"; confirmation: Confirmation; isDoubtful: boolean }
  /** The table changed under the draft. With a problem, a commit failed for that. */
  | { kind: "conflict"; problem?: Problem };

export type DraftEvent =
  | { type: "edited" | "table moved" }
  | { type: "created"; notices: Problem[] }
  | { type: "sent"; commit: SentCommit; isFromOtherTab: boolean }
  | { type: "committed"; confirmation: Confirmation; isDoubtful: boolean }
  | { type: "reply lost"; error?: Error }
  | { type: "conflict"; problem: Problem }
  | { type: "failed"; error?: Error }
  | { type: "unconfirmed" };

export const EDITING: DraftPhase = { kind: "editing" };

/** Until its outcome is known, the draft is neither committed again nor reworded for a new schema. */
export const commitUnderWay = (phase: DraftPhase): SentCommit | undefined =>
  phase.kind === "sent" || phase.kind === "unknown" ? phase.commit : undefined;

export function nextPhase(phase: DraftPhase, event: DraftEvent): DraftPhase {
  const commit = commitUnderWay(phase);
  switch (event.type) {
    case "edited":
      return commit ? phase : EDITING;
    case "table moved":
      return commit || phase.kind === "conflict" ? phase : { kind: "conflict" };
    case "created":
      return commit
        ? phase
        : { kind: "editing", note: { kind: "created", notices: event.notices } };
    case "sent":
      return { kind: "sent", commit: event.commit, isFromOtherTab: event.isFromOtherTab };
    case "committed":
      return { kind: "committed", confirmation: event.confirmation, isDoubtful: event.isDoubtful };
    case "reply lost":
      return commit ? { kind: "unknown", commit, error: event.error } : phase;
    case "conflict":
      return commit ? { kind: "conflict", problem: event.problem } : phase;
    case "failed":
      return commit
        ? { kind: "editing", note: { kind: "not committed", error: event.error } }
        : phase;
    case "unconfirmed":
      return commit ? { kind: "editing", note: { kind: "unconfirmed" } } : phase;
  }
}
