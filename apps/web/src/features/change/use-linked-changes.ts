import type { Change } from "@bergscope/core/shapes";
import { getRouteApi } from "@tanstack/react-router";
import { useEffect, useEffectEvent, useRef } from "react";
import type { DraftHandle } from "../../table/draft/use-draft.ts";

const route = getRouteApi("/tables/$id/change");

const isId = (text: string | undefined): text is string => /^-?\d{1,19}$/.test(text ?? "");

/** Adds the changes that a link asks for, once the SQL can take them, and clears them from the URL. */
export function useLinkedChanges(draft: DraftHandle): void {
  const { rollback, restore, undrop, rename, to } = route.useSearch();
  const navigate = route.useNavigate();
  const link = [rollback, restore, undrop, rename, to].join(" ").trim();
  const isReady = draft.checked !== undefined && !draft.isLocked;
  const followed = useRef("");

  const follow = useEffectEvent(() => {
    const changes: Change[] = [];
    if (isId(rollback)) changes.push({ op: "rollback", snapshotId: rollback });
    if (isId(restore)) changes.push({ op: "restore", schemaId: Number(restore) });
    if (isId(undrop)) changes.push({ op: "undrop", fieldId: Number(undrop) });
    if (isId(rename) && to) changes.push({ op: "rename", fieldId: Number(rename), name: to });
    navigate({ search: ({ mode }) => ({ mode }), replace: true });
    draft.make(...changes);
  });
  useEffect(() => {
    if (link && !isReady) return;
    if (link && link !== followed.current) follow();
    followed.current = link;
  }, [link, isReady]);
}
