import { fieldsById, pathLabel } from "@bergscope/core/pure";
import type { Change, Lineage, Schema } from "@bergscope/core/shapes";
import { useMemo, useState } from "react";
import { useDiff } from "../../../api/diff.ts";
import { useHistory } from "../../../api/history.ts";
import { useSnapshots } from "../../../api/snapshots.ts";
import { useText } from "../../../i18n/text.ts";
import { useTable } from "../../../table/current-table.ts";
import { SnapshotPicker } from "../../../table/snapshot-picker.tsx";
import { Checkbox } from "../../../ui/checkbox.tsx";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { SearchSelect } from "../../../ui/search-select.tsx";
import { TextField } from "../../../ui/text-field.tsx";
import { Caption } from "../../../ui/toolbar.tsx";
import { LeftBehind } from "../pending/left-behind.tsx";
import type { FormProps } from "./change-form.tsx";
import styles from "./forms.module.css";
import { WayForm } from "./way-form.tsx";

export function Rollback(form: FormProps) {
  const { t } = useText();
  const table = useTable();
  const source = useSnapshots(table);
  const [chosenId, setChosenId] = useState<string>();
  const [withSchema, setWithSchema] = useState(false);
  const { currentSnapshotId } = table;
  const main = useMemo(() => source.data?.filter(({ onMain }) => onMain) ?? [], [source.data]);
  const earlier = useMemo(
    () => main.filter(({ id }) => id !== currentSnapshotId),
    [main, currentSnapshotId],
  );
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

const LISTED = 6;

export function Restore(form: FormProps) {
  const { t } = useText();
  const table = useTable();
  const { currentSchemaId } = table;
  const [chosenId, setChosenId] = useState<string>();
  const options = table.schemaIds
    .filter((id) => id !== currentSchemaId)
    .sort((a, b) => b - a)
    .map((id) => ({ id: `${id}`, text: t("common.schema", { id }) }));
  const chosen = options.find(({ id }) => id === chosenId) ?? options[0];
  const schemaId = Number(chosen?.id ?? currentSchemaId);
  const source = useDiff(table, currentSchemaId, schemaId);
  const differences = source.data ?? [];
  const changes: Change[] = chosen ? [{ op: "restore", schemaId }] : [];
  return (
    <WayForm
      {...form}
      way="restore"
      source={{ isPending: false, error: source.error }}
      isEmpty={!chosen}
      changes={changes}
    >
      <div className={styles.part}>
        <SearchSelect
          label={t("change.tree.title")}
          options={options}
          value={chosen?.id}
          onChange={setChosenId}
        />
      </div>
      {differences.slice(0, LISTED).map(({ fieldId, kind, path }) => (
        <p key={`${fieldId} ${kind}`} className={styles.part}>
          <FieldChip id={fieldId} />
          <code>{pathLabel(path)}</code>
          <Caption>{t(`common.differences.${kind}`)}</Caption>
        </p>
      ))}
      {differences.length > LISTED && (
        <Caption>{t("change.back.more", { count: differences.length - LISTED })}</Caption>
      )}
    </WayForm>
  );
}

/** The fields that can return, as they last were: those whose parent is still there. */
function droppedFields(fields: readonly Lineage[], today: Schema): Lineage[] {
  const present = fieldsById(today);
  return fields.filter(
    ({ id, parentId }) => !present.has(id) && (parentId === null || present.has(parentId)),
  );
}

export function Undrop(form: FormProps) {
  const { t } = useText();
  const table = useTable();
  const source = useHistory(table);
  const [chosenId, setChosenId] = useState<string>();
  const [name, setName] = useState<string>();
  const dropped = droppedFields(
    source.data?.fields ?? [],
    form.editor.shown?.acceptedSchema ?? table.schema,
  );
  const chosen = dropped.find(({ id }) => `${id}` === chosenId) ?? dropped[0];
  const changes: Change[] = chosen ? [{ op: "undrop", fieldId: chosen.id, name }] : [];
  const options = dropped.map(({ id, path, type }) => ({
    id: `${id}`,
    text: `#${id} ${pathLabel(path)}`,
    label: (
      <>
        <FieldChip id={id} />
        <code>{pathLabel(path)}</code>
        <Caption>{type}</Caption>
      </>
    ),
  }));
  return (
    <WayForm {...form} way="undrop" source={source} isEmpty={!chosen} changes={changes}>
      <div className={styles.part}>
        <SearchSelect
          label={t("change.back.column")}
          options={options}
          value={`${chosen?.id}`}
          onChange={(id) => {
            setChosenId(id);
            setName(undefined);
          }}
        />
      </div>
      <TextField
        label={t("change.form.name")}
        value={name ?? chosen?.path.at(-1) ?? ""}
        onChange={setName}
      />
    </WayForm>
  );
}
