import type { Rows } from "@bergscope/core/shapes";
import { GitBranch, Tag, Undo2, X } from "lucide-react";
import type { ReactNode } from "react";
import type { RowsQuery } from "../../api/rows.ts";
import { useSnapshots } from "../../api/snapshots.ts";
import { useText } from "../../i18n/text.ts";
import { useTable } from "../../table/current-table.ts";
import { SnapshotPicker } from "../../table/snapshot-picker.tsx";
import { Badge } from "../../ui/badge.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { FileName } from "../../ui/file-name.tsx";
import { SearchSelect } from "../../ui/search-select.tsx";
import { ErrorInPlace } from "../../ui/states.tsx";
import { Caption, Toolbar } from "../../ui/toolbar.tsx";
import styles from "./data-view.module.css";
import { TimePicker } from "./time-picker.tsx";

const AUTOMATIC = "automatic";

interface DataToolbarProps {
  query: RowsQuery;
  /** What the query led to, once that is known. */
  rows: Rows | undefined;
  onChange: (query: RowsQuery) => void;
  /** Goes at the far end. */
  children: ReactNode;
}

export function DataToolbar({ query, rows, onChange, children }: DataToolbarProps) {
  const { t } = useText();
  const table = useTable();
  const { data: snapshots = [], error, refetch } = useSnapshots(table);
  const { snapshot, ref, asOf, schema, file } = query;
  const travel = (to: RowsQuery) => onChange({ schema, file, ...to });
  const snapshotId = snapshot ?? rows?.snapshotId;

  const refs = table.refs.map(({ name, type }) => ({
    id: name,
    text: name,
    label: (
      <>
        {type === "tag" ? <Tag /> : <GitBranch />}
        <code>{name}</code> <Caption>{t(`data.${type}`)}</Caption>
      </>
    ),
  }));
  const schemas = table.schemaIds
    .toSorted((a, b) => b - a)
    .map((id) => {
      const text = t("common.schema", { id });
      return {
        id: String(id),
        text,
        label: (
          <>
            {text} {id === table.currentSchemaId && <Caption>{t("data.current")}</Caption>}
          </>
        ),
      };
    });
  const schemaId = schema ?? rows?.schemaId;

  return (
    <>
      <Toolbar
        title={t("data.title")}
        className={styles.toolbar}
        end={
          <>
            {children}
            {(snapshot || ref || asOf || schema) && (
              <Button variant="quiet" icon={Undo2} onPress={() => onChange({})}>
                {t("data.latest")}
              </Button>
            )}
          </>
        }
      >
        {snapshots.length > 0 && (
          <>
            <SnapshotPicker
              table={table}
              snapshots={snapshots}
              value={snapshotId}
              onChange={(id) => travel({ snapshot: id })}
            />
            {refs.length > 0 && (
              <SearchSelect
                label={t("data.ref")}
                options={refs}
                value={ref}
                onChange={(name) => travel({ ref: name })}
              />
            )}
            <TimePicker
              value={asOf}
              suggestedMs={snapshots.find(({ id }) => id === snapshotId)?.timestampMs}
              onChange={(time) => travel({ asOf: time })}
            />
          </>
        )}
        <SearchSelect
          label={t("data.schema")}
          options={[{ id: AUTOMATIC, text: t("data.automaticHint") }, ...schemas]}
          value={schema ?? AUTOMATIC}
          onChange={(id) => onChange({ ...query, schema: id === AUTOMATIC ? undefined : id })}
        >
          {t("common.schema", { id: schemaId ?? "–" })}
          {!schema && <Caption>{t("data.automatic")}</Caption>}
        </SearchSelect>
        {file && (
          <Badge tone="accent" className={styles.filter}>
            {t("data.onlyFile")} <FileName path={file} />
            <IconButton
              icon={X}
              label={t("data.allFiles")}
              onPress={() => onChange({ ...query, file: undefined })}
            />
          </Badge>
        )}
      </Toolbar>
      {error && <ErrorInPlace error={error} onRetry={refetch} />}
    </>
  );
}
