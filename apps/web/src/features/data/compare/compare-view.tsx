import type { RowDiff } from "@bergscope/core/shapes";
import { getRouteApi } from "@tanstack/react-router";
import { ArrowLeftRight, ArrowRight, RotateCw, X } from "lucide-react";
import { useHeld } from "../../../api/follow.ts";
import { useRowDiff } from "../../../api/row-diff.ts";
import { useSnapshots } from "../../../api/snapshots.ts";
import { useText } from "../../../i18n/text.ts";
import { NOTHING } from "../../../table/commit-diff.ts";
import { useTable } from "../../../table/current-table.ts";
import { Button } from "../../../ui/button.tsx";
import { Segmented } from "../../../ui/segmented.tsx";
import { Banners, Empty, ErrorInPlace, Notices, Skeleton } from "../../../ui/states.tsx";
import { Toolbar } from "../../../ui/toolbar.tsx";
import data from "../data-view.module.css";
import { ExportButton } from "../export-button.tsx";
import { ConditionInput, isConditionError } from "../filter/condition-input.tsx";
import { Changes } from "./changes.tsx";
import styles from "./compare.module.css";
import { KeyPicker } from "./key-picker.tsx";
import { KINDS, totalOf } from "./kinds.ts";
import { Progress } from "./progress.tsx";
import { SidePicker } from "./side-picker.tsx";
import { pinnedSide, sideAlone } from "./sides.ts";
import { Summary } from "./summary.tsx";

const route = getRouteApi("/tables/$id/data");

function NoChanges({ diff: { files }, isNarrowed }: { diff: RowDiff; isNarrowed: boolean }) {
  const { t, rich } = useText();
  if (isNarrowed) return <Empty>{t("rowDiff.empty.noMatch")}</Empty>;
  const isRewritten = files.removed > 0 && files.added > 0;
  return <Empty>{rich(isRewritten ? "rowDiff.empty.rewritten" : "rowDiff.empty.same")}</Empty>;
}

export function CompareView({ from, to }: { from: string; to: string }) {
  const { t, format } = useText();
  const table = useTable();
  const search = route.useSearch();
  const navigate = route.useNavigate();
  const change = (next: typeof search) => navigate({ search: (old) => ({ ...old, ...next }) });
  const { data: snapshots = [], error: listError, refetch } = useSnapshots(table);
  // Rows never move under the reader because someone else has committed.
  const [held, catchUp] = useHeld(table, `${from} ${to}`);
  const hasMoved = [from, to].some((side) => pinnedSide(held, side) !== pinnedSide(table, side));

  const { key, where } = search;
  const isKeyed = key ? key !== "none" : Boolean(held.schema["identifier-field-ids"]?.length);
  const kinds = KINDS.filter((each) => isKeyed || each !== "updated");
  const kind = kinds.find((each) => each === search.kind);
  const query = {
    from: pinnedSide(held, from),
    to: pinnedSide(held, to),
    key,
    where,
    schema: held.currentSchemaId,
  };
  const whole = useRowDiff(held, query);
  const ofKind = useRowDiff(held, { ...query, kind }, kind !== undefined);
  const { diff, isRunning } = kind ? ofKind : whole;
  const failed = [whole, ofKind].find((read) => read.error);
  const counts = whole.diff?.counts;
  const all = counts?.complete
    ? t("rowDiff.allOf", { number: format.count(totalOf(counts)) })
    : t("rowDiff.all");
  const picking = { table: held, snapshots };

  return (
    <>
      <Toolbar
        title={t("rowDiff.title")}
        className={data.toolbar}
        end={
          <>
            {hasMoved && (
              <Button icon={RotateCw} onPress={catchUp}>
                {t("sources.newerSnapshot")}
              </Button>
            )}
            <Button
              icon={X}
              onPress={() =>
                navigate({
                  search: {
                    ...sideAlone(table, to === table.currentSnapshotId ? NOTHING : to),
                    where,
                  },
                })
              }
            >
              {t("rowDiff.stop")}
            </Button>
            <ExportButton of="rows/diff" query={diff && { ...query, kind }} />
          </>
        }
      >
        <SidePicker
          letter="A"
          {...picking}
          value={from}
          onChange={(side) => change({ from: side })}
        />
        <ArrowRight size={12} className={styles.between} />
        <SidePicker letter="B" {...picking} value={to} onChange={(side) => change({ to: side })} />
        <Button
          variant="quiet"
          icon={ArrowLeftRight}
          onPress={() => change({ from: to, to: from })}
        >
          {t("rowDiff.swap")}
        </Button>
      </Toolbar>
      <Summary diff={whole.diff} snapshots={snapshots} isFiltered={where !== undefined} />
      <Toolbar
        end={
          <KeyPicker schema={held.schema} value={key} onChange={(ids) => change({ key: ids })} />
        }
      >
        <Segmented
          label={t("rowDiff.kind")}
          options={[
            { id: "all", text: all },
            ...KINDS.map((id) => ({
              id,
              text: t(`rowDiff.kinds.${id}`),
              isDisabled: !kinds.includes(id),
            })),
          ]}
          value={kind ?? "all"}
          onChange={(id) => change({ kind: id === "all" ? undefined : id })}
        />
        <div className={styles.condition}>
          <ConditionInput
            value={where}
            schema={held.schema}
            error={failed?.error}
            placeholder={t("rowDiff.filter")}
            onApply={(next) => change({ where: next })}
          />
        </div>
      </Toolbar>
      <Progress reads={[ofKind, whole]} />
      {listError && <ErrorInPlace error={listError} onRetry={refetch} />}
      {failed?.error && !isConditionError(failed.error) && (
        <ErrorInPlace
          error={failed.error}
          onRetry={() => Promise.all([whole.resume(), kind && ofKind.resume()])}
        />
      )}
      <Banners>
        <Notices problems={diff?.notices ?? []} />
      </Banners>
      {diff?.changes.length ? (
        <Changes key={JSON.stringify([query, kind])} diff={diff} />
      ) : diff?.next === null ? (
        <NoChanges diff={diff} isNarrowed={Boolean(kind || where)} />
      ) : (
        isRunning && <Skeleton rows={16} rowHeight={25} />
      )}
    </>
  );
}
