import { Link } from "@tanstack/react-router";
import { ArrowRight } from "lucide-react";
import { useSnapshots } from "../api/snapshots.ts";
import { useText } from "../i18n/text.ts";
import { commitDiff } from "./commit-diff.ts";
import { useTable } from "./current-table.ts";

interface CommitDiffLinkProps {
  snapshotId: string;
  /** Where the commit started, if not at the parent: it may add several snapshots, or roll back. */
  baseId?: string | null;
  className?: string;
}

/** Leads to the rows that a commit changed, if both of its snapshots are retained. */
export function CommitDiffLink({ snapshotId, baseId, className }: CommitDiffLinkProps) {
  const { t } = useText();
  const table = useTable();
  const search = commitDiff(useSnapshots(table).data ?? [], snapshotId, baseId);
  return (
    search && (
      <Link to="/tables/$id/data" params={{ id: table.id }} search={search} className={className}>
        {t("rowDiff.ofCommit")}
        <ArrowRight size={12} />
      </Link>
    )
  );
}
