import type { Change, Ref } from "@bergscope/core/shapes";
import { Ellipsis } from "lucide-react";
import { useState } from "react";
import { useSnapshots } from "../../../api/snapshots.ts";
import { type Text, useText } from "../../../i18n/text.ts";
import { DAY_MS } from "../../../lib/time-units.ts";
import { useTable } from "../../../table/current-table.ts";
import { SnapshotPicker } from "../../../table/snapshot-picker.tsx";
import { Badge } from "../../../ui/badge.tsx";
import { IconButton } from "../../../ui/button.tsx";
import { Menu } from "../../../ui/menu.tsx";
import { Segmented } from "../../../ui/segmented.tsx";
import { ErrorNotice } from "../../../ui/states.tsx";
import { TextField } from "../../../ui/text-field.tsx";
import { ChangeForm, type FormProps, Labelled } from "../forms/change-form.tsx";
import styles from "./panes.module.css";
import { type PaneProps, Row, Section } from "./parts.tsx";

const MAIN = "main";
const RETENTION = [
  { member: "maxRefAgeMs", unit: DAY_MS },
  { member: "minSnapshotsToKeep", unit: 1 },
  { member: "maxSnapshotAgeMs", unit: DAY_MS },
] as const;

function retentionText(ref: Ref, { t }: Text): string {
  const parts = RETENTION.flatMap(({ member, unit }) => {
    const count = Number(ref[member]) / unit;
    return count ? t(`settings.refs.kept.${member}`, { amount: Number(count.toPrecision(3)) }) : [];
  });
  return parts.join(" · ");
}

/** Makes a ref or, with `old`, moves it and changes its retention. */
function RefForm({ old, ...form }: FormProps & { old?: Ref }) {
  const { t } = useText();
  const table = useTable();
  const { data: snapshots = [], error } = useSnapshots(table);
  const [type, setType] = useState(old?.type ?? "branch");
  const [name, setName] = useState(old?.name ?? "");
  // A snapshot that the script itself makes has no id yet.
  const stored = snapshots.find(({ id }) => id === old?.snapshotId)?.id;
  const [chosen, setSnapshotId] = useState<string>();
  const snapshotId = chosen ?? stored;
  const [typed, setTyped] = useState<Record<string, string>>({});
  const asked = RETENTION.slice(0, type === "tag" ? 1 : undefined);
  const given = asked.filter(({ member }) => typed[member]);
  const isWhole =
    name !== "" &&
    (!old || snapshotId) &&
    given.every(({ member }) => /^\d{1,6}$/.test(typed[member] ?? ""));
  const change: Change = {
    op: old ? "replace-ref" : "create-ref",
    name,
    type,
    snapshotId,
    ...Object.fromEntries(given.map(({ member, unit }) => [member, Number(typed[member]) * unit])),
  };
  return (
    <ChangeForm
      {...form}
      title={old ? t("settings.refs.edit", { name }) : t("settings.refs.add")}
      submit={t(old ? "settings.apply" : "settings.add")}
      changes={isWhole ? [change] : []}
    >
      {!old && (
        <div className={styles.content}>
          <Segmented
            label={t("settings.refs.type")}
            options={(["branch", "tag"] as const).map((id) => ({
              id,
              text: t(`settings.refs.${id}`),
            }))}
            value={type}
            onChange={setType}
          />
        </div>
      )}
      {!old && <TextField autoFocus label={t("settings.name")} value={name} onChange={setName} />}
      <ErrorNotice error={error} />
      {snapshots.length > 0 && (
        <Labelled label={t(old ? "settings.refs.snapshot" : "settings.refs.start")}>
          <div className={styles.content}>
            <SnapshotPicker
              table={table}
              snapshots={snapshots}
              value={snapshotId}
              onChange={setSnapshotId}
            />
          </div>
        </Labelled>
      )}
      {asked.map(({ member }) => (
        <TextField
          key={member}
          label={t(`settings.refs.${member}`)}
          placeholder={t(old ? "settings.refs.unchanged" : "settings.refs.tableDefault")}
          inputMode="numeric"
          value={typed[member] ?? ""}
          onChange={(text) => setTyped({ ...typed, [member]: text })}
        />
      ))}
    </ChangeForm>
  );
}

export function Refs({ editor, before, after }: PaneProps) {
  const text = useText();
  const { t } = text;
  const [form, setForm] = useState<{ old?: Ref }>();
  const known = new Set(before.refs.map((ref) => JSON.stringify(ref)));
  const order = (ref: Ref) => `${ref.name === MAIN ? "" : ref.type} ${ref.name}`;
  const rows = after.refs
    .toSorted((a, b) => order(a).localeCompare(order(b)))
    .map((ref) => {
      const { name, type, snapshotId } = ref;
      const actions = {
        edit: () => setForm({ old: ref }),
        publish: () => editor.make({ op: "fast-forward", branch: MAIN, to: name }),
        drop: () => editor.make({ op: "drop-ref", name, type }),
      };
      const offered = (["edit", "publish", "drop"] as const).slice(
        0,
        name === MAIN ? 1 : undefined,
      );
      const menu = (
        <Menu
          items={offered.map((id) => ({ id, text: t(`settings.refs.actions.${id}`, { name }) }))}
          onAction={(id) => actions[id]()}
        >
          <IconButton icon={Ellipsis} label={t("settings.refs.more", { name })} />
        </Menu>
      );
      return (
        <Row key={name} isChanged={!known.has(JSON.stringify(ref))} actions={menu}>
          <Badge>{t(`settings.refs.${type}`)}</Badge>
          <code className={styles.column}>{name}</code>
          <code className={styles.id}>{snapshotId}</code>
          <p>{retentionText(ref, text)}</p>
        </Row>
      );
    });
  return (
    <Section
      title={t("settings.refs.title")}
      add={t("settings.add")}
      onAdd={() => setForm({})}
      empty={t("settings.refs.none")}
      rows={rows}
    >
      {form && <RefForm editor={editor} old={form.old} onClose={() => setForm(undefined)} />}
    </Section>
  );
}
