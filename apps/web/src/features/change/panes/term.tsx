import {
  canTransform,
  fieldsById,
  isPrimitive,
  type Located,
  pathLabel,
  splitTransform,
  typeText,
} from "@bergscope/core/pure";
import type { Change, Schema } from "@bergscope/core/shapes";
import { type ReactNode, useState } from "react";
import { useText } from "../../../i18n/text.ts";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { SearchSelect } from "../../../ui/search-select.tsx";
import { Select } from "../../../ui/select.tsx";
import { ChangeForm, type FormProps, Labelled } from "../forms/change-form.tsx";
import styles from "./panes.module.css";

export interface Term {
  fieldId: number;
  transform: string;
}

const TRANSFORMS = ["identity", "year", "month", "day", "hour", "bucket[16]", "truncate[10]"];

export const columnOf = (schema: Schema, id: number) =>
  pathLabel(fieldsById(schema).get(id)?.path ?? [`#${id}`]);

export const Column = ({ schema, id }: { schema: Schema; id: number }) => (
  <>
    <FieldChip id={id} />
    <code className={styles.column}>{columnOf(schema, id)}</code>
  </>
);

/** A width counts once it is left or entered, since each one is a change of its own. */
function Width({
  label,
  value,
  onChange,
}: {
  label: string;
  value: number;
  onChange: (width: number) => void;
}) {
  const [text, setText] = useState(`${value}`);
  function finish() {
    if (/^\d+$/.test(text) && Number(text) !== value) onChange(Number(text));
    setText(`${value}`);
  }
  return (
    <input
      aria-label={label}
      inputMode="numeric"
      value={text}
      className={styles.width}
      onChange={(event) => setText(event.target.value)}
      onBlur={finish}
      onKeyDown={(event) => {
        if (event.key !== "Enter" || text === `${value}`) return;
        event.preventDefault();
        finish();
      }}
    />
  );
}

interface TransformPickerProps {
  source: Located | undefined;
  value: string;
  onChange: (transform: string) => void;
}

export function TransformPicker({ source, value, onChange }: TransformPickerProps) {
  const { t } = useText();
  const [kind, width] = splitTransform(value);
  const column = pathLabel(source?.path ?? []);
  const options = TRANSFORMS.map((usual) => {
    const [text] = splitTransform(usual);
    const isDisabled = !source || !canTransform(source, usual);
    const description =
      source && isDisabled && t("settings.notFor", { type: typeText(source.field.type) });
    return { id: text === kind ? value : usual, text, isDisabled, description };
  });
  return (
    <>
      <Select
        label={t("settings.transformOf", { column })}
        options={options}
        value={value}
        onChange={onChange}
      >
        {kind}
      </Select>
      {width !== undefined && (
        <Width
          key={value}
          label={t(kind === "bucket" ? "settings.buckets" : "settings.width", { column })}
          value={width}
          onChange={(typed) => onChange(`${kind}[${typed}]`)}
        />
      )}
    </>
  );
}

interface TermFormProps extends FormProps {
  title: string;
  schema: Schema;
  changeOf: (term: Term) => Change;
  children?: ReactNode;
}

/** Asks for a column and a transform. */
export function TermForm({ schema, changeOf, children, ...form }: TermFormProps) {
  const { t } = useText();
  const [term, setTerm] = useState<Term>();
  const options = [...fieldsById(schema).values()]
    .filter((located) => isPrimitive(located.field.type) && canTransform(located, "identity"))
    .map(({ field, path }) => ({ id: `${field.id}`, text: pathLabel(path) }));
  return (
    <ChangeForm {...form} submit={t("settings.add")} changes={term ? [changeOf(term)] : []}>
      <Labelled label={t("settings.column")}>
        <div className={styles.content}>
          <SearchSelect
            label={t("settings.column")}
            options={options}
            value={term && `${term.fieldId}`}
            onChange={(id) => setTerm({ fieldId: Number(id), transform: "identity" })}
          />
          {term && (
            <TransformPicker
              source={fieldsById(schema).get(term.fieldId)}
              value={term.transform}
              onChange={(transform) => setTerm({ ...term, transform })}
            />
          )}
        </div>
      </Labelled>
      {children}
    </ChangeForm>
  );
}
