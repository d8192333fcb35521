import type { Version } from "@bergscope/core/shapes";
import { useEffect, useRef } from "react";
import { useText } from "../../../i18n/text.ts";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { OperationGlyph } from "../../../ui/glyphs.tsx";
import type { Scene } from "../engine/play.ts";
import styles from "./stage.module.css";

interface CommitProps {
  scene: Scene;
  version: Version;
  index: number;
}

function Commit({ scene: { history, snapshots }, version, index }: CommitProps) {
  const { t } = useText();
  const item = useRef<HTMLLIElement>(null);
  const isCurrent = version === history.versions.at(-1);
  useEffect(() => {
    const list = item.current?.parentElement;
    if (isCurrent) list?.scrollTo({ left: list.scrollWidth });
  }, [isCurrent]);

  const { operation } = version;
  const snapshot = snapshots.find(({ id }) => id === version.snapshotId);
  const stage = history.stages.findIndex((each) => each.version === index);
  const [change, ...others] = history.fields.flatMap(({ id, events }) =>
    events.filter((event) => event.stage === stage).map(({ kind }) => ({ id, kind })),
  );
  const isOfData = operation === "append" || operation === "rollback";
  let label = t(
    `files.operations.${operation === "create" || operation === "rollback" ? operation : "schema"}`,
  );
  if (operation === "append")
    label = t("lessons.appended", { count: snapshot?.added.records ?? 0 });
  const only = operation === "schema" && others.length === 0 ? change : undefined;
  return (
    <li ref={item} aria-current={isCurrent || undefined} title={version.name}>
      <OperationGlyph operation={isOfData ? operation : "schema"} />
      <p>
        {only ? t(`common.differences.${only.kind}`) : label}
        {only && <FieldChip id={only.id} />}
      </p>
      <small>
        {version.number} ·{" "}
        {isOfData
          ? t("common.snapshot", { number: snapshot?.sequenceNumber ?? "–" })
          : t("common.schema", { id: version.schemaId ?? "–" })}
      </small>
    </li>
  );
}

/** One link for each metadata file, oldest first. */
export function VersionChain({ scene }: { scene: Scene }) {
  const { t } = useText();
  return (
    <ol aria-label={t("lessons.chain")} className={styles.chain}>
      {scene.history.versions.map((version, index) => (
        <Commit key={version.name} {...{ scene, version, index }} />
      ))}
    </ol>
  );
}
