import { storedValue } from "../../lib/storage.ts";
import type { DraftEvent, SentCommit } from "./phase.ts";

/** A table's last commit from this browser. It outlives a reload, and all tabs see it. Once it is
 * committed, `sql` is what was left in the draft if that may repeat the commit, and else empty. */
interface StoredCommit extends SentCommit {
  status: "sent" | "committed" | "failed";
}

function isStoredCommit(value: unknown): value is StoredCommit {
  const { commitId, sql, status } = (value ?? {}) as Partial<StoredCommit>;
  return [commitId, sql, status].every((member) => typeof member === "string");
}

/** Tells `dispatch` of a commit that was under way before a reload, and of other tabs' commits. */
export function sharedCommit(key: string, draftSql: string, dispatch: (event: DraftEvent) => void) {
  const stored = storedValue(`commit.${key}`, 1, isStoredCommit);
  let seen = stored.read();
  if (seen?.status === "sent") {
    dispatch({ type: "sent", commit: seen, isFromOtherTab: true });
    dispatch({ type: "reply lost" });
  } else if (seen?.sql && seen.sql === draftSql) {
    dispatch({ type: "committed", confirmation: { by: "asking" }, isDoubtful: true });
  }

  /** Storage events come late, so this is also called before the page acts on a commit. */
  function catchUp() {
    const commit = stored.read();
    if (!commit || (commit.commitId === seen?.commitId && commit.status === seen.status)) return;
    seen = commit;
    if (commit.status === "sent") dispatch({ type: "sent", commit, isFromOtherTab: true });
    else if (commit.status === "failed") dispatch({ type: "failed" });
    else
      dispatch({
        type: "committed",
        confirmation: { by: "other tab" },
        isDoubtful: commit.sql !== "",
      });
  }
  stored.watch(catchUp);

  return {
    catchUp,
    note(commit: StoredCommit) {
      stored.write(commit);
      // A write that failed leaves an older commit there, which is no news.
      seen = stored.read();
    },
  };
}
