import type { FileScope } from "@bergscope/core/shapes";
import { Link } from "@tanstack/react-router";
import { useState } from "react";
import { useColumnFiles, useColumnPaths } from "../../../api/columns.ts";
import { ProblemText } from "../../../i18n/problem.ts";
import { useText } from "../../../i18n/text.ts";
import { useTable } from "../../../table/current-table.ts";
import { Badge } from "../../../ui/badge.tsx";
import { Button } from "../../../ui/button.tsx";
import { CopyButton } from "../../../ui/copy-button.tsx";
import { FileName } from "../../../ui/file-name.tsx";
import { ErrorInPlace, ErrorNotice, Notice } from "../../../ui/states.tsx";
import { usePages } from "../../../ui/use-pages.tsx";
import styles from "../panels.module.css";

const FIRST_LIMIT = 200;

interface ColumnFileListProps {
  fieldId: number;
  scope: FileScope;
  onCancel: () => void;
}

/** The data files that hold a field, or may, and what was checked to find them. */
export function ColumnFileList({ fieldId, scope, onCancel }: ColumnFileListProps) {
  const { t } = useText();
  const table = useTable();
  const [limit, setLimit] = useState(FIRST_LIMIT);
  const { data, error, refetch, isFetching } = useColumnFiles(table, fieldId, { scope, limit });
  const paths = useColumnPaths(table, fieldId);
  const { start, end, pager } = usePages(data?.files.length ?? 0);
  if (error) return <ErrorInPlace error={error} onRetry={refetch} />;
  if (!data) {
    const cancel = (
      <Button variant="link" onPress={onCancel}>
        {t("common.cancel")}
      </Button>
    );
    return <Notice action={cancel}>{t("history.files.checking")}</Notice>;
  }
  const { files, filesHolding, filesUnknown, checked, problems } = data;
  const total = filesHolding + filesUnknown;
  const unlisted = total - files.length;
  const title = t(`history.files.${scope}`);
  return (
    <section aria-label={title} className={styles.files}>
      <header>
        <h3>{title}</h3>
        {files.length > 0 && (
          <CopyButton
            variant="link"
            label={t("history.files.copy", { count: total })}
            isPending={paths.isPending}
            text={
              unlisted > 0
                ? () => paths.mutateAsync({ scope, limit: total })
                : files.map(({ path }) => path).join("\n")
            }
          />
        )}
      </header>
      <ErrorNotice error={paths.error} />
      <ul>
        {files.slice(start, end).map(({ path, manifest, records, certain, snapshotId, refs }) => {
          const search = { snapshot: snapshotId, node: path, manifest };
          return (
            <li key={path}>
              <Link to="/tables/$id/files" params={{ id: table.id }} search={search}>
                <FileName path={path} length={32} />
              </Link>
              {!certain && <Badge>{t("history.files.maybe")}</Badge>}
              {scope === "older" &&
                refs.map((name) => (
                  <Badge key={name} tone="accent">
                    {name}
                  </Badge>
                ))}
              <span className={styles.note}>{t("common.rows", { count: records })}</span>
            </li>
          );
        })}
      </ul>
      {pager}
      {unlisted > 0 && (
        <Button variant="link" isPending={isFetching} onPress={() => setLimit(limit * 4)}>
          {t("history.more", { count: unlisted })}
        </Button>
      )}
      {scope === "older" && (
        <p className={styles.note}>
          {t("history.files.checked", {
            snapshots: t("history.snapshotCount", { count: checked.snapshots }),
            files: t("common.dataFiles", { count: checked.dataFiles }),
            holding: filesHolding,
            unknown: filesUnknown,
          })}
        </p>
      )}
      {problems[0] && (
        <Notice tone="danger">
          {t("history.files.unread", { count: problems.length })}{" "}
          <ProblemText problem={problems[0]} />
        </Notice>
      )}
    </section>
  );
}
