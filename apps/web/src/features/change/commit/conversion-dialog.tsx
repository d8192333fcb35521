import { fieldsById, pathLabel } from "@bergscope/core/pure";
import type { SqlDialect } from "@bergscope/core/shapes";
import { useState } from "react";
import { useConversionScript } from "../../../api/changes.ts";
import { SQL_DIALECTS } from "../../../api/diff.ts";
import { useText } from "../../../i18n/text.ts";
import { useTable } from "../../../table/current-table.ts";
import { dialectOf, draftStore } from "../../../table/draft/store.ts";
import { Select } from "../../../ui/select.tsx";
import { Caption } from "../../../ui/toolbar.tsx";
import { primitivesFor } from "../tree/types.ts";
import styles from "./commit.module.css";
import { ExportDialog } from "./export-dialog.tsx";

interface ConversionDialogProps {
  fieldId: number;
  /** The type that was asked for, if one was. */
  type?: string;
  onClose: () => void;
}

/** The way round a type change that Iceberg refuses. It is for the table as it is committed. */
export function ConversionDialog({ fieldId, type: asked, onClose }: ConversionDialogProps) {
  const { t } = useText();
  const table = useTable();
  const { field, path = [] } = fieldsById(table.schema).get(fieldId) ?? {};
  const types = [...new Set([asked ?? [], primitivesFor(table.formatVersion)].flat())].filter(
    (each) => each !== field?.type,
  );
  const [type, setType] = useState(types[0] ?? "string");
  const [dialect, setDialect] = useState<SqlDialect>(dialectOf(draftStore(table).get().draft));
  const read = useConversionScript(table, { fieldId, type, dialect });
  return (
    <ExportDialog
      title={t("dialects.conversion.title", { column: pathLabel(path) })}
      dialects={SQL_DIALECTS}
      onDialect={setDialect}
      {...{ read, dialect, onClose }}
    >
      <Caption>{t("dialects.conversion.hint")}</Caption>
      <div className={styles.conversion}>
        <code>{`${field?.type} →`}</code>
        <Select
          label={t("dialects.conversion.type")}
          options={types.map((id) => ({ id, text: id, label: <code>{id}</code> }))}
          value={type}
          onChange={setType}
        />
      </div>
    </ExportDialog>
  );
}
