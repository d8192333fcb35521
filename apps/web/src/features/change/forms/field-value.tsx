import { type Located, pathLabel, primitiveOf, typeLabel } from "@bergscope/core/pure";
import type { Change, Field } from "@bergscope/core/shapes";
import { useState } from "react";
import { useText } from "../../../i18n/text.ts";
import { TextField } from "../../../ui/text-field.tsx";
import { cellOfText } from "../tree/types.ts";
import { ChangeForm, type FormProps } from "./change-form.tsx";

function decimalOf({ type }: Field) {
  const primitive = primitiveOf(typeLabel(type));
  return primitive.kind === "decimal" ? primitive : { precision: 0, scale: 0 };
}

interface Attribute {
  read(field: Field): string;
  change(field: Field, text: string): Change;
}

const ATTRIBUTES = {
  doc: {
    read: ({ doc }) => doc ?? "",
    change: ({ id }, text) => ({ op: "set-doc", fieldId: id, doc: text || null }),
  },
  default: {
    read: (field) => String(field["write-default"] ?? ""),
    change: ({ id, type }, text) => ({
      op: "set-default",
      fieldId: id,
      value: text ? cellOfText(text, type) : null,
    }),
  },
  precision: {
    read: (field) => String(decimalOf(field).precision),
    change: (field, text) => ({
      op: "widen",
      fieldId: field.id,
      type: `decimal(${text.trim()}, ${decimalOf(field).scale})`,
    }),
  },
} satisfies Record<string, Attribute>;

interface FieldValueProps extends FormProps {
  kind: keyof typeof ATTRIBUTES;
  located: Located;
}

/** Edits one of a field's attributes as text. */
export function FieldValue({ kind, located: { field, path }, ...form }: FieldValueProps) {
  const { t } = useText();
  const { read, change } = ATTRIBUTES[kind];
  const [text, setText] = useState(read(field));
  return (
    <ChangeForm
      {...form}
      title={pathLabel(path)}
      submit={t("change.form.apply")}
      changes={text === read(field) ? [] : [change(field, text)]}
    >
      <TextField
        autoFocus
        label={t(`change.form.${kind}`)}
        hint={t(`change.form.hints.${kind}`)}
        value={text}
        onChange={setText}
      />
    </ChangeForm>
  );
}
