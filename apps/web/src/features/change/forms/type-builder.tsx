import { isPrimitive, primitiveOf } from "@bergscope/core/pure";
import type { Field, Type } from "@bergscope/core/shapes";
import { Plus, X } from "lucide-react";
import { useText } from "../../../i18n/text.ts";
import { useTable } from "../../../table/current-table.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Select } from "../../../ui/select.tsx";
import { primitivesFor } from "../tree/types.ts";
import styles from "./forms.module.css";

// The engine assigns the ids. Here they only tell a struct's fields apart.
const newField = (id: number): Field => ({ id, name: "", required: false, type: "string" });

const NESTED: Record<string, Type> = {
  struct: { type: "struct", fields: [newField(0)] },
  list: { type: "list", "element-id": 0, element: "string", "element-required": false },
  map: {
    type: "map",
    "key-id": 0,
    key: "string",
    "value-id": 0,
    value: "string",
    "value-required": false,
  },
};

const kindOf = (type: Type) => (isPrimitive(type) ? (/^\w+/.exec(type)?.[0] ?? type) : type.type);

interface TypeBuilderProps {
  label: string;
  type: Type;
  onChange: (type: Type) => void;
}

function Figures({ type, onChange }: { type: string; onChange: (type: Type) => void }) {
  const { t } = useText();
  const primitive = primitiveOf(type);
  const figure = (
    name: "precision" | "scale" | "length",
    value: number,
    typeWith: (value: number) => string,
  ) => (
    <label className={styles.figure}>
      {t(`change.form.${name}`)}
      <input
        inputMode="numeric"
        className={styles.input}
        value={value}
        onChange={({ target }) =>
          onChange(typeWith(Number(target.value.replace(/\D/g, "").slice(0, 7))))
        }
      />
    </label>
  );
  if (primitive.kind === "fixed") return figure("length", primitive.length, (n) => `fixed[${n}]`);
  if (primitive.kind !== "decimal") return null;
  const { precision, scale } = primitive;
  return (
    <>
      {figure("precision", precision, (n) => `decimal(${n}, ${scale})`)}
      {figure("scale", scale, (n) => `decimal(${precision}, ${n})`)}
    </>
  );
}

function StructFields({
  fields,
  onChange,
}: {
  fields: Field[];
  onChange: (fields: Field[]) => void;
}) {
  const { t } = useText();
  return (
    <>
      {fields.map((field, index) => (
        <div key={field.id} className={styles.part}>
          <input
            required
            aria-label={t("change.form.fieldName", { number: index + 1 })}
            placeholder={t("change.form.name")}
            spellCheck={false}
            className={styles.input}
            value={field.name}
            onChange={({ target }) =>
              onChange(fields.with(index, { ...field, name: target.value }))
            }
          />
          <IconButton
            icon={X}
            className={styles.remove}
            label={t("change.form.removeField", { number: index + 1 })}
            isDisabled={fields.length === 1}
            onPress={() => onChange(fields.toSpliced(index, 1))}
          />
          <TypeBuilder
            label={t("change.form.fieldType", { number: index + 1 })}
            type={field.type}
            onChange={(type) => onChange(fields.with(index, { ...field, type }))}
          />
        </div>
      ))}
      <Button
        variant="link"
        icon={Plus}
        onPress={() => onChange([...fields, newField((fields.at(-1)?.id ?? 0) + 1)])}
      >
        {t("change.form.addField")}
      </Button>
    </>
  );
}

/** Any type by click, nested to any depth. It belongs in a wrapping flex row. */
export function TypeBuilder({ label, type, onChange }: TypeBuilderProps) {
  const { t } = useText();
  const { formatVersion } = useTable();
  const choices = [...primitivesFor(formatVersion), ...Object.keys(NESTED)];
  const part = (name: "element" | "key" | "value", own: Type, set: (type: Type) => Type) => (
    <div className={styles.part}>
      <code>{name}</code>
      <TypeBuilder
        label={t("change.form.partType", { name })}
        type={own}
        onChange={(next) => onChange(set(next))}
      />
    </div>
  );
  return (
    <>
      <Select
        label={label}
        options={choices.map((id) => ({ id, text: kindOf(id), label: <code>{kindOf(id)}</code> }))}
        value={choices.find((id) => kindOf(id) === kindOf(type))}
        onChange={(id) => onChange(NESTED[id] ?? id)}
      />
      {isPrimitive(type) ? (
        <Figures type={type} onChange={onChange} />
      ) : (
        <div className={styles.nested}>
          {type.type === "struct" && (
            <StructFields
              fields={type.fields}
              onChange={(fields) => onChange({ ...type, fields })}
            />
          )}
          {type.type === "list" &&
            part("element", type.element, (element) => ({ ...type, element }))}
          {type.type === "map" && part("key", type.key, (key) => ({ ...type, key }))}
          {type.type === "map" && part("value", type.value, (value) => ({ ...type, value }))}
        </div>
      )}
    </>
  );
}
