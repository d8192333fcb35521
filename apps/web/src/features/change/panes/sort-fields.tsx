import { termText } from "@bergscope/core/pure";
import type { ChangeOf, Settings } from "@bergscope/core/shapes";
import { ArrowUp, Trash2 } from "lucide-react";
import { useState } from "react";
import { useText } from "../../../i18n/text.ts";
import { useIsTouch } from "../../../lib/screen.ts";
import { IconButton } from "../../../ui/button.tsx";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { Select } from "../../../ui/select.tsx";
import styles from "./panes.module.css";
import { canReorder } from "./partition-order.ts";
import { fromTo, type PaneProps, Row, Section } from "./parts.tsx";
import { columnOf, TermForm } from "./term.tsx";
import { moved, useReorder } from "./use-reorder.ts";

type SortChange = ChangeOf<"set-sort-order">;
type SortField = SortChange["fields"][number];

const MODE = "write.distribution-mode";
const optionsOf = <Id extends string>(...ids: Id[]) =>
  ids.map((id) => ({ id, text: id.replace("-", " ") }));

const fieldsOf = ({ sortFields }: Settings) =>
  sortFields.map(
    (field): SortField => ({
      ...field,
      direction: field.direction.toLowerCase() === "desc" ? "desc" : "asc",
      nullOrder: field.nullOrder.toLowerCase() === "nulls-last" ? "nulls-last" : "nulls-first",
    }),
  );

/** A row keeps its key, and so the focus, when it moves. An order may hold one term twice. */
function keysOf(fields: SortField[]): string[] {
  const terms = fields.map(({ fieldId, transform }) => `${fieldId} ${transform}`);
  return terms.map((term, index) => (terms.indexOf(term) === index ? term : `${term} ${index}`));
}

export function SortFields({ editor, schema, before, after }: PaneProps) {
  const { t } = useText();
  const isTouch = useIsTouch();
  const [isAdding, setAdding] = useState(false);
  const fields = fieldsOf(after);
  const mode = after.properties.find(({ key }) => key === MODE)?.value;

  /** A click on the order leaves the distribution as the table, or the script, has it. */
  function changeOf(next: SortField[]): SortChange {
    const pending = editor.shown?.steps.findLast(
      ({ change }) => change?.op === "set-sort-order",
    )?.change;
    const stated = pending?.op === "set-sort-order" ? pending.distribution : undefined;
    const distribution = !next.length && mode === "hash" ? mode : stated;
    return { op: "set-sort-order", fields: next, ...(distribution && { distribution }) };
  }
  const set = (next: SortField[]) => editor.make(changeOf(next));
  const keys = keysOf(fields);
  const { listProps, moveOf } = useReorder(keys, (key, where) =>
    editor.edit({
      make({ settings }) {
        const now = fieldsOf(settings.after);
        const next = moved(now, keysOf(now).indexOf(key), where);
        return next ? [changeOf(next)] : [];
      },
    }),
  );

  const rows = fields.map((field, index) => {
    const name = termText(field.transform, columnOf(schema, field.fieldId));
    const isChanged = JSON.stringify(fieldsOf(before)[index]) !== JSON.stringify(field);
    const key = keys[index] ?? "";
    const others = fields.toSpliced(index, 1);
    const actions = (
      <>
        <IconButton
          icon={ArrowUp}
          label={t("settings.sort.up", { name })}
          isDisabled={index === 0}
          onPress={() => set(others.toSpliced(index - 1, 0, field))}
        />
        <IconButton
          icon={Trash2}
          label={t("settings.sort.drop", { name })}
          onPress={() => set(others)}
        />
      </>
    );
    return (
      <Row key={key} name={name} move={moveOf(key)} isChanged={isChanged} actions={actions}>
        <FieldChip id={field.fieldId} />
        <code className={styles.column}>{name}</code>
        <Select
          label={t("settings.sort.direction", { name })}
          options={optionsOf("asc", "desc")}
          value={field.direction}
          onChange={(direction) => set(fields.with(index, { ...field, direction }))}
        />
        <Select
          label={t("settings.sort.nulls", { name })}
          options={optionsOf("nulls-first", "nulls-last")}
          value={field.nullOrder}
          onChange={(nullOrder) => set(fields.with(index, { ...field, nullOrder }))}
        />
      </Row>
    );
  });
  return (
    <Section
      title={t("settings.sort.title")}
      caption={t("settings.order", { id: fromTo(before.sortOrderId, after.sortOrderId) })}
      add={t("settings.addField")}
      onAdd={() => setAdding(true)}
      empty={t("settings.sort.none")}
      rows={rows}
      listProps={listProps}
    >
      <div className={styles.remark}>
        {t("settings.sort.distribution")}
        <Select
          label={t("settings.sort.distribution")}
          options={(["none", "hash", "range"] as const).map((id) => ({
            id,
            text: id,
            description: t(`settings.sort.${id === "none" ? "asWritten" : id}`),
          }))}
          value={(["none", "hash", "range"] as const).find((id) => id === mode)}
          onChange={(value) => editor.make({ op: "set-property", key: MODE, value })}
        >
          {mode ?? t("settings.sort.unset")}
        </Select>
      </div>
      {(keys.length > 1 || canReorder(after)) && (
        <p className={styles.hint}>{t(isTouch ? "settings.hintByTouch" : "settings.hint")}</p>
      )}
      {isAdding && (
        <TermForm
          editor={editor}
          schema={schema}
          title={t("settings.sort.add")}
          changeOf={(term) =>
            changeOf([...fields, { ...term, direction: "asc", nullOrder: "nulls-first" }])
          }
          onClose={() => setAdding(false)}
        />
      )}
    </Section>
  );
}
