import { fieldsById, type Located, pathLabel, typeLabel } from "@bergscope/core/pure";
import type { Change, Schema } from "@bergscope/core/shapes";
import { useState } from "react";
import { useFullHistory } from "../../../api/history.ts";
import { useSnapshots } from "../../../api/snapshots.ts";
import { useText } from "../../../i18n/text.ts";
import { Checkbox } from "../../../ui/checkbox.tsx";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { SearchSelect } from "../../../ui/search-select.tsx";
import { TextField } from "../../../ui/text-field.tsx";
import { Caption } from "../../../ui/toolbar.tsx";
import { SnapshotPicker } from "../../data/snapshot-picker.tsx";
import { useTable } from "../../tables/current-table.ts";
import { LeftBehind } from "../left-behind.tsx";
import type { FormProps } from "./change-form.tsx";
import styles from "./forms.module.css";
import { WayForm } from "./way-form.tsx";

export function Rollback(form: FormProps) {
  const { t } = useText();
  const table = useTable();
  const source = useSnapshots(table);
  const [chosenId, setChosenId] = useState<string>();
  const [withSchema, setWithSchema] = useState(false);
  const main = source.data?.filter(({ onMain }) => onMain) ?? [];
  const earlier = main.filter(({ id }) => id !== table.currentSnapshotId);
  const chosen = earlier.find(({ id }) => id === chosenId) ?? earlier.at(-1);
  const schemaId = chosen?.schemaId ?? table.currentSchemaId;
  const hasOtherSchema = schemaId !== table.currentSchemaId;
  const changes: Change[] = chosen ? [{ op: "rollback", snapshotId: chosen.id }] : [];
  if (withSchema && hasOtherSchema) changes.push({ op: "restore", schemaId });
  return (
    <WayForm {...form} way="rollback" source={source} isEmpty={!chosen} changes={changes}>
      <div className={styles.part}>
        <SnapshotPicker
          table={table}
          snapshots={earlier}
          value={chosen?.id}
          onChange={setChosenId}
        />
      </div>
      {chosen && <LeftBehind snapshots={main.slice(main.indexOf(chosen) + 1).reverse()} />}
      {hasOtherSchema && (
        <Checkbox isChecked={withSchema} onChange={setWithSchema}>
          {t("change.back.withSchema", { id: schemaId })}
        </Checkbox>
      )}
    </WayForm>
  );
}

export function Restore(form: FormProps) {
  const { t } = useText();
  const table = useTable();
  const source = useFullHistory(table);
  const [chosenId, setChosenId] = useState<string>();
  const options = (source.data?.schemas ?? [])
    .filter((schema) => schema["schema-id"] !== table.currentSchemaId)
    .map(({ "schema-id": id, fields }) => ({
      id: `${id}`,
      text: t("common.schema", { id }),
      names:
        fields
          .slice(0, 40)
          .map(({ name }) => name)
          .join(", ") + (fields.length > 40 ? ", …" : ""),
    }))
    .reverse();
  const chosen = options.find(({ id }) => id === chosenId) ?? options[0];
  const changes: Change[] = chosen ? [{ op: "restore", schemaId: Number(chosen.id) }] : [];
  return (
    <WayForm {...form} way="restore" source={source} isEmpty={!chosen} changes={changes}>
      <div className={styles.part}>
        <SearchSelect
          label={t("change.tree.title")}
          options={options}
          value={chosen?.id}
          onChange={setChosenId}
        />
      </div>
      <code>{chosen?.names}</code>
    </WayForm>
  );
}

/** The fields that can return, as they last were: those whose parent is still there. */
function droppedFields(schemas: readonly Schema[], today: Schema): Located[] {
  const present = fieldsById(today);
  const last = new Map(schemas.flatMap((schema) => [...fieldsById(schema)]));
  return [...last.values()].filter(
    ({ field, parent }) => !present.has(field.id) && (!parent || present.has(parent.field.id)),
  );
}

export function Undrop(form: FormProps) {
  const { t } = useText();
  const table = useTable();
  const source = useFullHistory(table);
  const [chosenId, setChosenId] = useState<string>();
  const [name, setName] = useState<string>();
  const dropped = droppedFields(
    source.data?.schemas ?? [],
    form.draft.shown?.acceptedSchema ?? table.schema,
  );
  const chosen = dropped.find(({ field }) => `${field.id}` === chosenId) ?? dropped[0];
  const changes: Change[] = chosen ? [{ op: "undrop", fieldId: chosen.field.id, name }] : [];
  const options = dropped.map(({ field, path }) => ({
    id: `${field.id}`,
    text: `#${field.id} ${pathLabel(path)}`,
    label: (
      <>
        <FieldChip id={field.id} />
        <code>{pathLabel(path)}</code>
        <Caption>{typeLabel(field.type)}</Caption>
      </>
    ),
  }));
  return (
    <WayForm {...form} way="undrop" source={source} isEmpty={!chosen} changes={changes}>
      <div className={styles.part}>
        <SearchSelect
          label={t("change.back.column")}
          options={options}
          value={`${chosen?.field.id}`}
          onChange={(id) => {
            setChosenId(id);
            setName(undefined);
          }}
        />
      </div>
      <TextField
        label={t("change.form.name")}
        value={name ?? chosen?.field.name ?? ""}
        onChange={setName}
      />
    </WayForm>
  );
}
