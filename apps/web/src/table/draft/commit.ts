import { withoutCommitted } from "@bergscope/core/pure";
import type { Preview, TableDetail } from "@bergscope/core/shapes";
import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import type { SqlText } from "../../api/changes.ts";
import { ApiError } from "../../api/client.ts";
import { commitChanges, settleCommit } from "../../api/commits.ts";
import { refreshTableDetail, setTableDetail } from "../../api/tables.ts";
import { type Confirmation, commitUnderWay, type DraftEvent, type SentCommit } from "./phase.ts";
import { type DraftStore, draftStore, useDraftState } from "./store.ts";

const ASK_EVERY_MS = 1500;
/** The tab that sent a commit may have been closed since. */
const OTHER_TAB_PATIENCE_MS = 5000;

/** `crypto.randomUUID` is withheld from plain-http hosts. */
const newCommitId = () => crypto.getRandomValues(new BigUint64Array(2)).join("-");

function isUnderWay(store: DraftStore, { commitId }: SentCommit): boolean {
  store.commits.catchUp();
  return commitUnderWay(store.get().phase)?.commitId === commitId;
}

function finish(table: TableDetail, commit: SentCommit, confirmation: Confirmation): void {
  const store = draftStore(table);
  // Another tab may have found out first, and taken the statements out already.
  if (isUnderWay(store, commit)) {
    const { draft } = store.get();
    const { sql, isDoubtful } = withoutCommitted(draft.sql, commit.sql, draft.sqlDialect);
    store.clear(sql);
    store.commits.note({ ...commit, status: "committed", sql: isDoubtful ? sql : "" });
    store.dispatch({ type: "committed", confirmation, isDoubtful: isDoubtful && sql !== "" });
  }
  setTableDetail(table);
}

function giveUp(table: TableDetail, commit: SentCommit, event: DraftEvent): Promise<void> {
  const store = draftStore(table);
  if (isUnderWay(store, commit)) {
    store.dispatch(event);
    store.commits.note({ ...commit, status: "failed", sql: "" });
  }
  return refreshTableDetail(table.id);
}

/** Sends a draft as it was previewed. While one commit is under way, no other starts. */
export async function commitDraft(
  table: TableDetail,
  { sql, sqlDialect }: SqlText,
  { base, cost }: Preview,
) {
  const store = draftStore(table);
  store.commits.catchUp();
  const { phase, draft } = store.get();
  // A confirmation may still be open for what another tab has committed since.
  if (commitUnderWay(phase) || (phase.kind === "committed" && draft.sql !== sql)) return;
  const commit = { commitId: newCommitId(), sql };
  store.commits.note({ ...commit, status: "sent" });
  store.dispatch({ type: "sent", commit, isFromOtherTab: false });
  try {
    const next = await commitChanges({ ...table, base }, { sql, sqlDialect }, commit.commitId);
    finish(next, commit, { by: "reply", cost, metadataFile: next.metadataFile });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const { status, problem } = error;
    if (status === 409 && problem.code !== "commit_abandoned")
      return giveUp(table, commit, { type: "conflict", problem });
    if (status >= 400 && status < 500) return giveUp(table, commit, { type: "failed", error });
    // Any other failure may have come after the commit was made.
    store.dispatch({
      type: "reply lost",
      error: problem.code.startsWith("page_") ? undefined : error,
    });
  }
}

async function findOut(table: TableDetail, commit: SentCommit, error: Error | undefined) {
  const { status, table: now } = await settleCommit(table, commit.commitId);
  if (status === "committed") finish(now, commit, { by: "asking" });
  else
    await giveUp(
      table,
      commit,
      status === "unknown" ? { type: "unconfirmed" } : { type: "failed", error },
    );
  return status;
}

/** Asks what became of a commit with no reply, for as long as it takes. */
export function useCommitRecovery(table: TableDetail): void {
  const { phase } = useDraftState(table);
  const lost = phase.kind === "unknown" ? phase : undefined;
  useQuery({
    queryKey: ["settle", table.id, lost?.commit.commitId],
    queryFn: () => lost && findOut(table, lost.commit, lost.error),
    enabled: lost !== undefined,
    retry: true,
    retryDelay: ASK_EVERY_MS,
    gcTime: 0,
  });

  const store = draftStore(table);
  const { id } = table;
  useEffect(() => {
    if (phase.kind === "committed" && phase.confirmation.by === "other tab") refreshTableDetail(id);
    if (phase.kind !== "sent" || !phase.isFromOtherTab) return;
    const timer = setTimeout(() => store.dispatch({ type: "reply lost" }), OTHER_TAB_PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [phase, store, id]);
}
