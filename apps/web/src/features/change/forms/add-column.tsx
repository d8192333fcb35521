import { childrenOf, hasLiterals, type Located, pathLabel } from "@bergscope/core/pure";
import type { Change, Field, Position, Type } from "@bergscope/core/shapes";
import { useState } from "react";
import { useText } from "../../../i18n/text.ts";
import { useTable } from "../../../table/current-table.ts";
import { Checkbox } from "../../../ui/checkbox.tsx";
import { SearchSelect } from "../../../ui/search-select.tsx";
import { TextField } from "../../../ui/text-field.tsx";
import { cellOfText } from "../tree/types.ts";
import { ChangeForm, type FormProps, Labelled } from "./change-form.tsx";
import styles from "./forms.module.css";
import { TypeBuilder } from "./type-builder.tsx";

/** The number of siblings that come before a position. The last place stays last if more arrive. */
function placeOf(siblings: Field[], position: Position): number {
  if (typeof position === "string") return position === "first" ? 0 : Infinity;
  const [anchor, offset] = "after" in position ? [position.after, 1] : [position.before, 0];
  return siblings.findIndex(({ id }) => id === anchor) + offset;
}

interface AddColumnProps extends FormProps {
  parent: Located | null;
  position: Position;
}

export function AddColumn({ parent, position, ...form }: AddColumnProps) {
  const { t } = useText();
  const { schema, formatVersion } = useTable();
  const siblings = childrenOf(parent?.field.type ?? form.editor.shown?.acceptedSchema ?? schema);
  const [name, setName] = useState("");
  const [type, setType] = useState<Type>("string");
  const [place, setPlace] = useState(placeOf(siblings, position));
  const [doc, setDoc] = useState("");
  const [fallback, setFallback] = useState("");
  const [required, setRequired] = useState(false);

  const canDefault = formatVersion >= 3 && hasLiterals(type);
  const hasDefault = canDefault && fallback !== "";
  const previous = siblings[place - 1];
  const change: Change = {
    op: "add",
    parentId: parent?.field.id,
    name: name.trim(),
    type,
    position: place >= siblings.length ? "last" : previous ? { after: previous.id } : "first",
    ...(doc && { doc }),
    ...(hasDefault && { default: cellOfText(fallback, type), required }),
  };
  const places = [
    t("change.form.first"),
    ...siblings.map((field) => t("change.form.after", { name: field.name })),
  ];

  return (
    <ChangeForm
      {...form}
      title={
        parent ? t("change.tree.addTo", { column: pathLabel(parent.path) }) : t("change.tree.add")
      }
      submit={t("change.form.add")}
      changes={change.name ? [change] : []}
    >
      <TextField autoFocus label={t("change.form.name")} value={name} onChange={setName} />
      <Labelled label={t("change.form.type")}>
        <div className={styles.part}>
          <TypeBuilder label={t("change.form.type")} type={type} onChange={setType} />
        </div>
      </Labelled>
      <Labelled label={t("change.form.position")}>
        <div className={styles.part}>
          <SearchSelect
            label={t("change.form.position")}
            options={places.map((text, index) => ({ id: `${index}`, text }))}
            value={`${Math.min(place, siblings.length)}`}
            onChange={(id) => setPlace(Number(id))}
          />
        </div>
      </Labelled>
      <TextField label={t("change.form.doc")} value={doc} onChange={setDoc} />
      <TextField
        label={t("change.form.default")}
        disabled={!canDefault}
        hint={t(
          formatVersion < 3
            ? "change.form.needsV3"
            : canDefault
              ? "change.form.initialDefault"
              : "change.form.noDefault",
        )}
        value={canDefault ? fallback : ""}
        onChange={setFallback}
      />
      <Checkbox isChecked={required && hasDefault} isDisabled={!hasDefault} onChange={setRequired}>
        {t("change.form.required")}
      </Checkbox>
    </ChangeForm>
  );
}
