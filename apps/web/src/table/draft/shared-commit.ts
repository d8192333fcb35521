import { storedValue } from "../../lib/storage.ts";
import type { DraftEvent, SentCommit } from "./phase.ts";

/** A table's last commit from this browser. It outlives a reload, and all tabs see it. */
interface StoredCommit extends SentCommit {
  status: "sent" | "committed" | "failed";
}

function isStoredCommit(value: unknown): value is StoredCommit {
  const { commitId, sql, status } = (value ?? {}) as Partial<StoredCommit>;
  return [commitId, sql, status].every((member) => typeof member === "string");
}

/** Tells `dispatch` of a commit that was under way before a reload, and of other tabs' commits. */
export function sharedCommit(key: string, dispatch: (event: DraftEvent) => void) {
  const stored = storedValue(`commit.${key}`, 1, isStoredCommit);
  let seen = stored.read();
  if (seen?.status === "sent") {
    dispatch({ type: "sent", commit: seen, isFromOtherTab: true });
    dispatch({ type: "reply lost" });
  }

  /** Storage events come late, so this is also called before the page acts on a commit. */
  function catchUp() {
    const commit = stored.read();
    if (!commit || (commit.commitId === seen?.commitId && commit.status === seen.status)) return;
    seen = commit;
    if (commit.status === "sent") dispatch({ type: "sent", commit, isFromOtherTab: true });
    else if (commit.status === "failed") dispatch({ type: "failed" });
    else dispatch({ type: "committed", confirmation: { by: "other tab" }, isDoubtful: false });
  }
  stored.watch(catchUp);

  return {
    catchUp,
    note({ commitId, sql }: SentCommit, status: StoredCommit["status"]) {
      const commit = { commitId, status, sql: status === "sent" ? sql : "" };
      stored.write(commit);
      // A write that failed leaves an older commit there, which is no news.
      seen = stored.read();
    },
  };
}
