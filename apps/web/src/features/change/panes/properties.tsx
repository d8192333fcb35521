import { KNOWN_PROPERTIES, valuesOfProperty } from "@bergscope/core/pure";
import { Pencil, Trash2 } from "lucide-react";
import { useId, useState } from "react";
import { hasText, type Text, useText } from "../../../i18n/text.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { TextField } from "../../../ui/text-field.tsx";
import { ChangeForm, type FormProps } from "../forms/change-form.tsx";
import styles from "./panes.module.css";
import { type PaneProps, Row, Section } from "./parts.tsx";

const LATER_FORMATS = [2, 3];

/** A text's own key can have no dots, so it has underscores for them. */
function explanationOf(key: string, { t }: Text): string | undefined {
  const name = key.replaceAll(".", "_");
  return KNOWN_PROPERTIES.has(key) && hasText("settings.keys", name)
    ? t(`settings.keys.${name}`)
    : undefined;
}

function PropertyForm({ given, ...form }: FormProps & { given: { key: string; value: string } }) {
  const text = useText();
  const { t } = text;
  const [key, setKey] = useState(given.key);
  const [value, setValue] = useState(given.value);
  const keys = useId();
  return (
    <ChangeForm
      {...form}
      title={t("settings.properties.set")}
      submit={t("settings.apply")}
      changes={key.trim() ? [{ op: "set-property", key: given.key || key.trim(), value }] : []}
    >
      <TextField
        autoFocus={!given.key}
        disabled={given.key !== ""}
        label={t("settings.properties.key")}
        hint={explanationOf(key, text)}
        list={keys}
        value={key}
        onChange={setKey}
      />
      <datalist id={keys}>
        {[...KNOWN_PROPERTIES.keys()].sort().map((known) => (
          <option key={known} value={known} />
        ))}
      </datalist>
      <TextField
        autoFocus={given.key !== ""}
        label={t("settings.properties.value")}
        hint={valuesOfProperty(key)?.expected}
        value={value}
        onChange={setValue}
      />
    </ChangeForm>
  );
}

export function Properties({ editor, before, after }: PaneProps) {
  const text = useText();
  const { t } = text;
  const [given, setGiven] = useState<{ key: string; value: string }>();
  const old = new Map(before.properties.map(({ key, value }) => [key, value]));
  const rows = after.properties
    .toSorted((a, b) => a.key.localeCompare(b.key))
    .map(({ key, value }) => {
      const actions = (
        <>
          <IconButton
            icon={Pencil}
            label={t("settings.properties.edit", { key })}
            onPress={() => setGiven({ key, value })}
          />
          <IconButton
            icon={Trash2}
            label={t("settings.properties.remove", { key })}
            onPress={() => editor.make({ op: "set-property", key, value: null })}
          />
        </>
      );
      return (
        <Row key={key} isChanged={old.get(key) !== value} actions={actions}>
          <code className={styles.property}>
            {key} = <b>{value}</b>
          </code>
          <p>{explanationOf(key, text)}</p>
        </Row>
      );
    });
  const { formatVersion } = after;
  return (
    <Section
      title={t("settings.properties.title")}
      add={t("settings.properties.set")}
      onAdd={() => setGiven({ key: "", value: "" })}
      empty={t("settings.properties.none")}
      rows={rows}
    >
      <div className={styles.remark}>
        {t("tables.format", { version: formatVersion })}
        {LATER_FORMATS.filter((version) => version > formatVersion).map((version) => (
          <Button key={version} onPress={() => editor.make({ op: "upgrade-format", version })}>
            {t("settings.upgrade", { version })}
          </Button>
        ))}
      </div>
      {given && <PropertyForm editor={editor} given={given} onClose={() => setGiven(undefined)} />}
    </Section>
  );
}
