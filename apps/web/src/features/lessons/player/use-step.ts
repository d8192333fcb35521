import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { useNavigate } from "@tanstack/react-router";
import { useEffect, useMemo, useState } from "react";
import { refreshTableList, setTableDetail } from "../../../api/tables.ts";
import { draftStore } from "../../../table/draft/store.ts";
import type { ListedLesson } from "../catalog.ts";
import { mismatches, observe } from "../engine/facts.ts";
import { copyToKeep, withIdsOf } from "../engine/lesson-table.ts";
import { play, type Scene } from "../engine/play.ts";
import { withPlaceholders, withSnapshotIds } from "../engine/scripts.ts";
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

/** A step being played. The table follows from the step and from the SQL that was run in it. */
export function useStep(lesson: ListedLesson, index: number, step: LessonStep) {
  const key = stepKey(lesson, index);
  const { prediction, ran } = useProgress()[key] ?? {};
  const [edit, setEdit] = useState<{ key: string; sql: string }>();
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

  const snapshots = scene?.snapshots ?? [];
  const sql = edit?.key === key ? edit.sql : (ran ?? step.sql);
  const isRun = sql === ran;
  const canRun = prediction !== undefined && !isRun && sql.trim() !== "";
  const copy = useEditorCopy(isRun && outcome && outcome.verdict !== "refused" ? "" : sql);

  function forget(...keys: string[]) {
    setEdit(undefined);
    forgetSteps(...keys);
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
    isRun,
    canRun,
    isTouched: prediction !== undefined || sql !== step.sql,
    copy,
    predict(letter: Letter) {
      if (ran === undefined) noteStep(key, { prediction: letter });
    },
    isPredictionFixed: ran !== undefined,
    edit: (text: string) => setEdit({ key, sql: withPlaceholders(text, snapshots) }),
    run() {
      if (canRun) noteStep(key, { ran: sql });
    },
    reset: () => forget(key),
    restart: () => forget(...lesson.steps.map((_, at) => stepKey(lesson, at))),
    continueInEditor(link: ChangeLink = {}) {
      if (played?.scene && !copy.isPending) copy.mutate({ scene: played.scene, link });
    },
  };
}

export type StepHandle = ReturnType<typeof useStep>;
