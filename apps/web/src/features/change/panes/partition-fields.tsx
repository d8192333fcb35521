import { fieldsById } from "@bergscope/core/pure";
import type { Settings } from "@bergscope/core/shapes";
import { Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { useText } from "../../../i18n/text.ts";
import { IconButton } from "../../../ui/button.tsx";
import { TextField } from "../../../ui/text-field.tsx";
import { ChangeForm, type FormProps } from "../forms/change-form.tsx";
import styles from "./panes.module.css";
import { canReorder, reordered } from "./partition-order.ts";
import { fromTo, type PaneProps, Row, Section } from "./parts.tsx";
import { Column, TermForm, TransformPicker } from "./term.tsx";
import { useReorder } from "./use-reorder.ts";

type PartitionField = Settings["partitionFields"][number];

function AddForm({ schema, ...form }: FormProps & Pick<PaneProps, "schema">) {
  const { t } = useText();
  const [name, setName] = useState("");
  return (
    <TermForm
      {...form}
      schema={schema}
      title={t("settings.partition.add")}
      changeOf={(term) => ({ op: "add-partition-field", ...term, ...(name && { name }) })}
    >
      <TextField
        label={t("settings.name")}
        hint={t("settings.partition.nameHint")}
        value={name}
        onChange={setName}
      />
    </TermForm>
  );
}

function RenameForm({
  field: { name: old, ...term },
  ...form
}: FormProps & { field: PartitionField }) {
  const { t } = useText();
  const [name, setName] = useState(old);
  return (
    <ChangeForm
      {...form}
      title={t("settings.partition.rename", { name: old })}
      submit={t("settings.apply")}
      changes={
        name && name !== old ? [{ op: "replace-partition-field", from: term, ...term, name }] : []
      }
    >
      <TextField autoFocus label={t("settings.name")} value={name} onChange={setName} />
    </ChangeForm>
  );
}

export function PartitionFields({ editor, schema, before, after }: PaneProps) {
  const { t } = useText();
  const [form, setForm] = useState<"add" | PartitionField>();
  const shared = { editor, onClose: () => setForm(undefined) };
  const known = before.partitionFields.map((field) => JSON.stringify(field));
  const places = after.partitionFields.map((field) => known.indexOf(JSON.stringify(field)));
  const isNewOrMoved = (index: number, place = places[index] ?? -1) =>
    place < Math.max(0, ...places.slice(0, index));
  const { listProps, moveOf } = useReorder(
    canReorder(after) ? after.partitionFields.map(({ name }) => name) : [],
    (name, where) => editor.edit({ make: (now) => reordered(now.settings.after, name, where) }),
  );
  const rows = after.partitionFields.map((field, index) => {
    const { name, ...term } = field;
    const actions = (
      <>
        <IconButton
          icon={Pencil}
          label={t("settings.partition.rename", { name })}
          onPress={() => setForm(field)}
        />
        <IconButton
          icon={Trash2}
          label={t("settings.partition.drop", { name })}
          onPress={() => editor.make({ op: "drop-partition-field", ...term })}
        />
      </>
    );
    return (
      <Row
        key={name}
        name={name}
        move={moveOf(name)}
        isChanged={isNewOrMoved(index)}
        actions={actions}
      >
        <Column schema={schema} id={term.fieldId} />
        <TransformPicker
          source={fieldsById(schema).get(term.fieldId)}
          value={term.transform}
          onChange={(transform) =>
            editor.make({ op: "replace-partition-field", from: term, ...term, transform })
          }
        />
      </Row>
    );
  });
  return (
    <Section
      title={t("settings.partition.title")}
      caption={t("settings.spec", { id: fromTo(before.specId, after.specId) })}
      add={t("settings.addField")}
      onAdd={() => setForm("add")}
      empty={t("settings.partition.none")}
      rows={rows}
      listProps={listProps}
    >
      {before.specId !== after.specId && (
        <p className={styles.remark}>{t("settings.partition.kept")}</p>
      )}
      {form === "add" ? (
        <AddForm {...shared} schema={schema} />
      ) : (
        form && <RenameForm {...shared} field={form} />
      )}
    </Section>
  );
}
