import { Link } from "@tanstack/react-router";
import { ArrowRight } from "lucide-react";
import { useSnapshots } from "../api/snapshots.ts";
import { useText } from "../i18n/text.ts";
import { commitDiff } from "./commit-diff.ts";
import { useTable } from "./current-table.ts";

export function CommitDiffLink({
  snapshotId,
  className,
}: {
  snapshotId: string | null | undefined;
  className?: string;
}) {
  const { t } = useText();
  const table = useTable();
  const search = commitDiff(useSnapshots(table).data ?? [], snapshotId);
  return (
    search && (
      <Link to="/tables/$id/data" params={{ id: table.id }} search={search} className={className}>
        {t("rowDiff.ofCommit")}
        <ArrowRight size={12} />
      </Link>
    )
  );
}
