import type { History, OldSchema, Writer } from "@bergscope/core/shapes";
import { useWriters } from "../../api/column-time.ts";
import { ProblemText } from "../../i18n/problem.ts";
import { useText } from "../../i18n/text.ts";
import { useTable } from "../../table/current-table.ts";
import { NamedField } from "../../table/health-words.tsx";
import { ViewLink } from "../../table/view-link.tsx";
import { Notice, RetryButton } from "../../ui/states.tsx";

const SIGNS = ["dropped", "narrow", "missing"] as const;

interface OldSchemaNoticeProps extends Pick<Writer, "writer"> {
  history: History;
  write: NonNullable<Writer["latestWrite"]>;
  oldSchema: OldSchema;
}

function OldSchemaNotice({ history, writer, write, oldSchema }: OldSchemaNoticeProps) {
  const { t, rich, format } = useText();
  const { dropped, narrow, missingIn, fitsSchemaId } = oldSchema;
  // Statistics that are absent may also have been switched off by the writer.
  const isProven = dropped.length + narrow.length > 0 || missingIn !== null;
  const who = writer ?? t("columnTime.old.unnamed");
  function signOf(sign: (typeof SIGNS)[number]) {
    const [first, ...others] = history.fields.filter(({ id }) => oldSchema[sign].includes(id));
    if (!first) return null;
    const named = <NamedField fieldId={first.id} path={first.path} />;
    const fields = others.length
      ? rich("health.evidence.andMore", { first: named, count: others.length })
      : named;
    const key = sign === "missing" && missingIn ? "absent" : sign;
    return <span key={sign}> {rich(`columnTime.old.${key}`, { fields })}</span>;
  }
  const link = (
    <ViewLink
      view="files"
      search={{ snapshot: write.snapshotId, node: missingIn?.path, manifest: missingIn?.manifest }}
    >
      {t("history.links.files")}
    </ViewLink>
  );
  return (
    <Notice banner tone={isProven ? "warn" : "neutral"} action={link}>
      {rich(`columnTime.old.${isProven ? "proven" : "likely"}`, {
        who,
        time: format.time(write.timestampMs),
      })}
      {SIGNS.map(signOf)} {fitsSchemaId !== null && t("columnTime.old.fits", { id: fitsSchemaId })}
    </Notice>
  );
}

/** The writers whose latest files show an older schema than the table had. */
export function WriterNotices({ history }: { history: History }) {
  const { t } = useText();
  const { data: writers = [], error, refetch } = useWriters(useTable());
  const problem = error ?? writers.find((each) => each.problem)?.problem;
  return (
    <>
      {writers.map(
        ({ writer, latestWrite: write, oldSchema }) =>
          write &&
          oldSchema && <OldSchemaNotice key={writer} {...{ history, writer, write, oldSchema }} />,
      )}
      {problem && (
        <Notice banner action={<RetryButton onRetry={refetch} />}>
          {t("columnTime.old.unchecked")} <ProblemText problem={problem} />
        </Notice>
      )}
    </>
  );
}
