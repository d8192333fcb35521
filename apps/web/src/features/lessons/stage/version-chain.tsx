import type { Version } from "@bergscope/core/shapes";
import { useEffect, useRef } from "react";
import { useText } from "../../../i18n/text.ts";
import { namedBranches } from "../../../lib/added-snapshots.ts";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { OperationGlyph } from "../../../ui/glyphs.tsx";
import type { Scene } from "../engine/play.ts";
import styles from "./stage.module.css";

const MOST_CHIPS = 2;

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
  // A rollback adds no snapshot, and goes by the one that it returns to.
  const ids = version.snapshots.length
    ? version.snapshots.map(({ id }) => id)
    : [version.snapshotId];
  const own = snapshots.filter(({ id }) => ids.includes(id));
  const numbers = own.map(({ sequenceNumber }) => sequenceNumber).join(", ");
  const stage = history.stages.findIndex((each) => each.version === index);
  const changes = history.fields.flatMap(({ id, events }) =>
    events.filter((event) => event.stage === stage).map(({ kind }) => ({ id, kind })),
  );
  const isOfData = operation === "append" || operation === "rollback";
  const [first] = changes;
  const isAlike = operation === "schema" && changes.every(({ kind }) => kind === first?.kind);
  const chips = isAlike && changes.length <= MOST_CHIPS ? changes : [];

  function label() {
    if (operation === "append")
      return t("lessons.appended", {
        count: own.reduce((sum, { added }) => sum + (added.records ?? 0), 0),
      });
    if (operation === "create" || operation === "rollback")
      return t(`lessons.commits.${operation}`);
    return t(isAlike && first ? `common.differences.${first.kind}` : "lessons.commits.schema");
  }

  return (
    <li ref={item} aria-current={isCurrent || undefined} title={version.name}>
      <OperationGlyph operation={isOfData ? operation : "schema"} />
      <p>
        {label()}
        {chips.map(({ id }) => (
          <FieldChip key={id} id={id} />
        ))}
      </p>
      <small>
        {version.number} ·{" "}
        {isOfData
          ? t("common.snapshot", { number: numbers || "–" })
          : t("common.schema", { id: version.schemaId ?? "–" })}
        {namedBranches(version).map((name) => ` · ${name}`)}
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
