import { fieldsById, pathLabel, termText } from "@bergscope/core/pure";
import type { Partitions, Preview, Rows } from "@bergscope/core/shapes";
import { cellAt } from "../../../grid/cells.ts";
import { Value } from "../../../grid/value.tsx";
import { useText } from "../../../i18n/text.ts";
import { baseName, middleEllipsis } from "../../../lib/file-names.ts";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { ScrollArea } from "../../../ui/scroll-area.tsx";
import { Notice } from "../../../ui/states.tsx";
import { columnOf } from "../panes/term.tsx";
import styles from "./partition-rows.module.css";

const MAX_LETTERS = 60;

function SpecsInUse({ specs, newId }: Pick<Partitions, "specs"> & { newId: number }) {
  const { t, format } = useText();
  const total = specs.reduce((sum, { files }) => sum + (files ?? 0), 0);
  return (
    <ScrollArea className={styles.specs}>
      <h3>{t("settings.preview.files")}</h3>
      {specs.map(({ specId, fields, files }) => (
        <div key={specId} data-new={specId === newId || undefined}>
          <p>
            <b>{t("settings.spec", { id: specId })}</b>
            <span>{t("settings.preview.count", { files: format.count(files) })}</span>
          </p>
          <code>{fields.join(", ") || t("settings.preview.unpartitioned")}</code>
          <div className={styles.bar}>
            <div style={{ width: `${(100 * (files ?? 0)) / (total || 1)}%` }} />
          </div>
          <p>{t(specId === newId ? "settings.preview.next" : "settings.preview.kept")}</p>
        </div>
      ))}
    </ScrollArea>
  );
}

interface PartitionRowsProps extends Pick<Preview, "settings"> {
  sample: Rows;
  partitions: Partitions;
}

/** Real rows in the partitions that they have, and in those that the new spec would give them. */
export function PartitionRows({
  sample,
  partitions,
  settings: { before, after },
}: PartitionRowsProps) {
  const { t } = useText();
  const { schema, rows, files } = sample;
  const sources = [...before.partitionFields, ...after.partitionFields].map(
    ({ fieldId }) => fieldId,
  );
  // The first column usually tells the rows apart.
  const shown = [...new Set([schema.fields[0]?.id ?? 0, ...sources])].flatMap(
    (id) => fieldsById(schema).get(id) ?? [],
  );
  return (
    <>
      <div className={styles.split}>
        <ScrollArea className={styles.rows}>
          <table aria-label={t("settings.preview.title")}>
            <thead>
              <tr>
                <th>{t("settings.preview.file")}</th>
                {shown.map(({ field: { id }, path }) => (
                  <th key={id}>
                    <FieldChip id={id} /> <code>{pathLabel(path)}</code>
                  </th>
                ))}
                <th>{t("settings.preview.now")}</th>
                {after.partitionFields.map(({ name, transform, fieldId }) => (
                  <th key={name} data-new>
                    <small>{t("settings.preview.rewritten")}</small>
                    <code>{termText(transform, columnOf(schema, fieldId))}</code>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(({ file, position, values }, index) => (
                <tr key={`${file} ${position}`}>
                  {rows[index - 1]?.file !== file && (
                    <th scope="row" rowSpan={rows.filter((row) => row.file === file).length}>
                      <code>{middleEllipsis(baseName(files[file]?.path ?? ""), 18)}</code>
                      <small>
                        {t("settings.preview.stays", { id: partitions.files[file]?.specId ?? "–" })}
                      </small>
                    </th>
                  )}
                  {shown.map((located) => (
                    <td key={located.field.id}>
                      <Value
                        cell={cellAt(sample, { file, position, values }, located)}
                        limit={MAX_LETTERS}
                      />
                    </td>
                  ))}
                  <td>{partitions.files[file]?.partition || "–"}</td>
                  {after.partitionFields.map(({ name }, at) => (
                    <td key={name} data-new>
                      {partitions.rows[index]?.[at] ?? <i>NULL</i>}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </ScrollArea>
        <SpecsInUse specs={partitions.specs} newId={after.specId} />
      </div>
      <Notice banner tone="ok">
        {t("settings.preview.summary")}
      </Notice>
    </>
  );
}
