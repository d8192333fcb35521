import { Link } from "@tanstack/react-router";
import { ProblemText } from "../../../i18n/problem.ts";
import { useText } from "../../../i18n/text.ts";
import { baseName } from "../../../lib/file-names.ts";
import { useTable } from "../../../table/current-table.ts";
import type { Confirmation, DraftPhase, EditingNote } from "../../../table/draft/phase.ts";
import { Notice } from "../../../ui/states.tsx";
import { Card } from "./verdict.tsx";

function NoteCard({ note }: { note: EditingNote }) {
  const { t } = useText();
  if (note.kind === "unconfirmed") {
    return (
      <Card verdict="breaking" title={t("change.outcome.unconfirmed.title")}>
        {t("change.outcome.unconfirmed.body")}
      </Card>
    );
  }
  if (note.kind === "not committed") {
    return (
      <Card verdict="refused" title={t("change.outcome.failed.title")}>
        {note.error ? <ProblemText problem={note.error} /> : t("change.outcome.failed.body")}
      </Card>
    );
  }
  const existed = note.notices.some(({ code }) => code === "table_kept");
  return (
    <>
      <Card verdict="safe" title={t(existed ? "change.outcome.ran" : "change.outcome.created")}>
        {!existed && t("change.outcome.next")}
      </Card>
      {note.notices.map((notice) => (
        <Notice key={notice.message} tone="accent">
          <ProblemText problem={notice} />
        </Notice>
      ))}
    </>
  );
}

function CommittedCard({ confirmation }: { confirmation: Confirmation }) {
  const { t, rich } = useText();
  const { id } = useTable();
  if (confirmation.by !== "reply") {
    const isElsewhere = confirmation.by === "other tab";
    return (
      <Card
        verdict="safe"
        title={t(isElsewhere ? "change.outcome.elsewhere" : "change.outcome.committed")}
      >
        {t(isElsewhere ? "change.outcome.shared" : "change.outcome.recovered")}
      </Card>
    );
  }
  const file = baseName(confirmation.metadataFile);
  const { dataFiles, manifests, snapshots } = confirmation.cost;
  return (
    <Card verdict="safe" title={t("change.outcome.committed")}>
      <p>
        {snapshots
          ? rich("change.outcome.wroteData", { file, dataFiles, manifests, snapshots })
          : rich("change.outcome.wrote", { file })}
      </p>
      <Link to="/tables/$id/files" params={{ id }} search={{ version: file }}>
        {t("change.outcome.seeFiles")}
      </Link>
    </Card>
  );
}

/** Whether `PhaseCard` shows anything. A commit from this tab shows on its button. */
export const hasCard = (phase: DraftPhase): boolean =>
  phase.kind === "editing"
    ? phase.note !== undefined
    : phase.kind !== "sent" || phase.isFromOtherTab;

/** What last happened to a draft, or is happening to it. */
export function PhaseCard({ phase }: { phase: DraftPhase }) {
  const { t } = useText();
  switch (phase.kind) {
    case "editing":
      return phase.note && <NoteCard note={phase.note} />;
    case "sent":
      return phase.isFromOtherTab && <Card title={t("change.outcome.sending")} />;
    case "unknown":
      return (
        <Card verdict="breaking" title={t("change.outcome.unknown.title")}>
          {phase.error && (
            <p>
              <ProblemText problem={phase.error} />
            </p>
          )}
          {t("change.outcome.unknown.body")}
        </Card>
      );
    case "committed":
      return (
        <>
          <CommittedCard confirmation={phase.confirmation} />
          {phase.isDoubtful && <Notice tone="warn">{t("change.outcome.doubtful")}</Notice>}
        </>
      );
    case "conflict":
      return (
        <Card
          verdict="breaking"
          title={t(phase.problem ? "change.outcome.conflict" : "change.outcome.moved")}
        >
          {phase.problem?.code === "table_busy" ? (
            <ProblemText problem={phase.problem} />
          ) : (
            t("change.outcome.rechecked")
          )}
        </Card>
      );
  }
}
