import type { Problem } from "@bergscope/core/shapes";
import { ProblemText } from "../i18n/problem.ts";
import { useText } from "../i18n/text.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/states.tsx";
import { withSnapshotId } from "./snapshot-id.ts";

/** Whether SQL gave a snapshot's number in place of its id. */
export const meansSnapshot = (problem: Problem) => "meantId" in problem.params;

interface SnapshotOfferProps {
  problem: Problem | undefined;
  sql: string;
  onFix: (sql: string) => void;
  banner?: boolean;
}

/** Says which id was meant, and puts it into the script. */
export function SnapshotOffer({ problem, sql, onFix, banner }: SnapshotOfferProps) {
  const { t } = useText();
  if (!problem) return null;
  const fixed = withSnapshotId(sql, `${problem.params.snapshotId}`, `${problem.params.meantId}`);
  const action = fixed !== sql && (
    <Button onPress={() => onFix(fixed)}>{t("change.sql.useSnapshotId")}</Button>
  );
  return (
    <Notice tone="danger" banner={banner} action={action}>
      <ProblemText problem={problem} />
    </Notice>
  );
}
