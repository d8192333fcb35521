import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { useNavigate } from "@tanstack/react-router";
import { useEffect, useEffectEvent, useMemo, useState } from "react";
import { refreshTableList, setTableDetail } from "../../../api/tables.ts";
import { draftStore } from "../../../table/draft/store.ts";
import type { ListedLesson } from "../catalog.ts";
import { mismatches, observe } from "../engine/facts.ts";
import { copyToKeep, isUntouched, withIdsOf } from "../engine/lesson-table.ts";
import { play, type Scene } from "../engine/play.ts";
import { isSameSql, withPlaceholders, withSnapshotIds } from "../engine/scripts.ts";
import type { LessonStep, Letter } from "../lesson.ts";
import { forgetSteps, noteStep, stepKey, useProgress } from "../progress.ts";

export type ChangeLink = Partial<Record<"rollback" | "restore" | "undrop", string>>;

/** Opens a copy in Change, so that playing the lesson again never undoes the learner's work. */
function useEditorCopy(pendingSql: string) {
  const navigate = useNavigate();
  return useMutation({
    async mutationFn({ scene, link }: { scene: Scene; link: ChangeLink }) {
      const table = await copyToKeep(scene.commits);
      const rollback =
        link.rollback && (await withIdsOf(table, withPlaceholders(link.rollback, scene.snapshots)));
      if (pendingSql) draftStore(table).write(await withIdsOf(table, pendingSql), "spark");
      setTableDetail(table);
      await refreshTableList();
      const search = { ...link, rollback };
      await navigate({ to: "/tables/$id/change", params: { id: table.id }, search });
    },
  });
}

/** While a tab is out of sight, another may take its table for abandoned and delete it. */
function useReplayOnReturn(scene: Scene | null | undefined, replay: () => unknown) {
  const check = useEffectEvent(async () => {
    if (scene && !document.hidden && !(await isUntouched(scene))) replay();
  });
  useEffect(() => {
    const listener = () => check();
    document.addEventListener("visibilitychange", listener);
    return () => document.removeEventListener("visibilitychange", listener);
  }, []);
}

/** A step being played. The table follows from the step and from the SQL that was run in it. */
export function useStep(lesson: ListedLesson, index: number, step: LessonStep) {
  const key = stepKey(lesson, index);
  const { prediction, ran } = useProgress()[key] ?? {};
  const [edit, setEdit] = useState<{ key: string; sql: string }>();
  const [lastRun, setLastRun] = useState<string>();
  if (lastRun && lastRun !== key) setLastRun(undefined);
  const query = useQuery({
    queryKey: ["lesson", key, ran],
    queryFn: async ({ signal }) => ({ key, ...(await play(lesson, index, ran, signal)) }),
    placeholderData: keepPreviousData,
    // Playing anything else changes the table that this describes.
    gcTime: 0,
  });
  const isBusy = query.isFetching;
  const played = isBusy || query.error ? undefined : query.data;
  const { outcome } = played ?? {};
  const scene = query.data?.scene ?? null;
  const wrongFacts = useMemo(
    () => (scene && outcome ? mismatches(step.facts, observe(scene, outcome)) : []),
    [scene, outcome, step],
  );
  useEffect(() => {
    if (outcome) noteStep(key, { isDone: true });
  }, [key, outcome]);

  useReplayOnReturn(played?.scene, query.refetch);

  const snapshots = scene?.snapshots ?? [];
  const sql = edit?.key === key ? edit.sql : (ran ?? step.sql);
  const hasRun = ran !== undefined;
  const isRun = sql === ran;
  const isRunnable = !isRun && sql.trim() !== "";
  const canRun = isRunnable && (prediction !== undefined || hasRun);
  // Letter case can matter after all, as in the name of a new column.
  const isOwnRun = hasRun && (wrongFacts.length ? ran === step.sql : isSameSql(ran, step.sql));
  const isCommitted = isRun && outcome && outcome.verdict !== "refused" && !outcome.review;
  const copy = useEditorCopy(isCommitted ? "" : sql);

  function forget(...keys: string[]) {
    setEdit(undefined);
    forgetSteps(...keys);
  }

  function start(text: string) {
    setEdit(undefined);
    setLastRun(key);
    noteStep(key, { ran: text });
  }

  return {
    key,
    step,
    prediction,
    isBusy,
    /** What to draw: the last scene stays while the next is on its way. */
    shown: query.data,
    outcome,
    wrongFacts,
    failure: query.error,
    retry: query.refetch,
    sql: withSnapshotIds(sql, snapshots),
    sqlError: isRun ? played?.error : undefined,
    /** Whether anything was run in this step, whether it is what the editor holds, and whether it was on this visit. */
    hasRun,
    isRun,
    isJustRun: lastRun === key,
    /** Whether what the editor holds has run to its end. */
    isThrough: isRun && outcome !== undefined,
    canRun,
    /** Whether the editor holds other SQL than the lesson's, and than what was run. */
    isChanged: isRun ? !isOwnRun : !isSameSql(sql, step.sql),
    isOutdated: hasRun && !isSameSql(sql, ran),
    /** Whether the lesson's own SQL was run, and whether it did what the step states. */
    isOwnRun,
    isBorneOut: outcome !== undefined && isOwnRun && wrongFacts.length === 0,
    isTouched: prediction !== undefined || hasRun || sql !== step.sql,
    copy,
    predict(letter: Letter) {
      if (!hasRun) noteStep(key, { prediction: letter });
    },
    edit: (text: string) => setEdit({ key, sql: withPlaceholders(text, snapshots) }),
    run() {
      if (canRun) start(sql);
    },
    /** A presenter's remote has no key to predict with. */
    runUnasked() {
      if (isRunnable) start(sql);
      else if (query.error) query.refetch();
    },
    runFixed: (text: string) => start(withPlaceholders(text, snapshots)),
    restore: () => (hasRun ? start(step.sql) : setEdit(undefined)),
    reset: () => forget(key),
    restart: () => forget(...lesson.steps.map((_, at) => stepKey(lesson, at))),
    continueInEditor(link: ChangeLink = {}) {
      if (played?.scene && !copy.isPending) copy.mutate({ scene: played.scene, link });
    },
  };
}

export type StepHandle = ReturnType<typeof useStep>;
