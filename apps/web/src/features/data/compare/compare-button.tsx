import { getRouteApi } from "@tanstack/react-router";
import { GitCompareArrows } from "lucide-react";
import { useSnapshots } from "../../../api/snapshots.ts";
import { useText } from "../../../i18n/text.ts";
import { commitDiff } from "../../../table/commit-diff.ts";
import { useTable } from "../../../table/current-table.ts";
import { Button } from "../../../ui/button.tsx";

const route = getRouteApi("/tables/$id/data");

/** Compares the ref that is shown with main, or else the snapshot with its parent. */
export function CompareButton({ snapshotId }: { snapshotId: string | null | undefined }) {
  const { t } = useText();
  const table = useTable();
  const { data: snapshots } = useSnapshots(table);
  const { ref, where } = route.useSearch();
  const navigate = route.useNavigate();
  const sides =
    snapshots &&
    snapshotId &&
    (ref && snapshotId !== table.currentSnapshotId
      ? { from: "main", to: ref }
      : (commitDiff(snapshots, snapshotId) ?? { from: snapshotId, to: "main" }));
  return (
    <Button
      icon={GitCompareArrows}
      isDisabled={!sides}
      onPress={() => sides && navigate({ search: { ...sides, where } })}
    >
      {t("rowDiff.title")}
    </Button>
  );
}
