import { fieldsById, type Located, pathLabel, typeLabel } from "@bergscope/core/pure";
import type { Change, Schema } from "@bergscope/core/shapes";
import { History } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useHistory } from "../../../api/history.ts";
import { useSnapshots } from "../../../api/snapshots.ts";
import { useText } from "../../../i18n/text.ts";
import { IconButton } from "../../../ui/button.tsx";
import { Checkbox } from "../../../ui/checkbox.tsx";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { Menu } from "../../../ui/menu.tsx";
import { SearchSelect } from "../../../ui/search-select.tsx";
import { ErrorNotice, Skeleton } from "../../../ui/states.tsx";
import { TextField } from "../../../ui/text-field.tsx";
import { Caption } from "../../../ui/toolbar.tsx";
import { SnapshotPicker } from "../../data/snapshot-picker.tsx";
import { useTable } from "../../tables/current-table.ts";
import type { DraftHandle } from "../draft/use-draft.ts";
import { LeftBehind } from "../left-behind.tsx";
import { ChangeForm, type FormProps } from "./change-form.tsx";
import styles from "./forms.module.css";

const WAYS = ["rollback", "restore", "undrop"] as const;
type Way = (typeof WAYS)[number];

interface WayFormProps extends FormProps {
  way: Way;
  changes: Change[];
  source: { isPending: boolean; error: Error | null };
  isEmpty: boolean;
  children: ReactNode;
}

function WayForm({ way, source, isEmpty, children, ...form }: WayFormProps) {
  const { t } = useText();
  return (
    <ChangeForm {...form} title={t(`change.back.${way}.title`)} submit={t("change.back.preview")}>
      <Caption>{t(`change.back.${way}.about`)}</Caption>
      {source.isPending && <Skeleton rows={1} />}
      <ErrorNotice error={source.error} />
      {!source.isPending &&
        !source.error &&
        (isEmpty ? <p>{t(`change.back.${way}.none`)}</p> : children)}
    </ChangeForm>
  );
}

function Rollback(form: FormProps) {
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

function Restore(form: FormProps) {
  const { t } = useText();
  const table = useTable();
  const source = useHistory(table);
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

function Undrop(form: FormProps) {
  const { t } = useText();
  const table = useTable();
  const source = useHistory(table);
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

const FORMS = { rollback: Rollback, restore: Restore, undrop: Undrop };

export function GoBack({ draft }: { draft: DraftHandle }) {
  const { t } = useText();
  const [way, setWay] = useState<Way>();
  const Form = way && FORMS[way];
  return (
    <>
      <Menu
        items={WAYS.map((id) => ({ id, text: `${t(`change.back.${id}.title`)}…` }))}
        onAction={setWay}
      >
        <IconButton
          variant="outline"
          icon={History}
          label={t("change.back.title")}
          isDisabled={draft.isLocked}
        />
      </Menu>
      {Form && <Form draft={draft} onClose={() => setWay(undefined)} />}
    </>
  );
}
