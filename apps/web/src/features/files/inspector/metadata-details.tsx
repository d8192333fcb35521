import { pathLabel } from "@bergscope/core/pure";
import type { Difference, InspectionOf } from "@bergscope/core/shapes";
import { sidesOf } from "../../../i18n/moves.ts";
import { useText } from "../../../i18n/text.ts";
import { partitionText } from "../../../table/partition-text.ts";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { Caption } from "../../../ui/toolbar.tsx";
import { usePages } from "../../../ui/use-pages.tsx";
import { useNavigation, versionAt } from "../navigation.ts";
import { AddedSnapshots } from "./added-snapshots.tsx";
import styles from "./inspector.module.css";
import { AddedBy, Facts, Section } from "./parts.tsx";

const idOf = (id: string | null) => (id === null ? "–" : <code>{id}</code>);

function SchemaChange({ difference }: { difference: Difference }) {
  const text = useText();
  const { kind, fieldId, path } = difference;
  const { from, to } = sidesOf(text, difference) ?? difference;
  return (
    <li>
      <FieldChip id={fieldId} />
      <code>{pathLabel(path)}</code>
      <Caption>
        {text.t(`common.differences.${kind}`)} {from !== null && to !== null && `${from} → ${to}`}
      </Caption>
    </li>
  );
}

export function MetadataDetails({ inspection }: { inspection: InspectionOf<"metadata"> }) {
  const { t, format } = useText();
  const { facts, node } = inspection;
  const { start, end, pager } = usePages(node.differences.length);
  const added = versionAt(useNavigation().versions, node.path)?.snapshots ?? [];
  if (!facts) return null;
  const partitioning = facts.partitionFields.map(({ name, transform, sourceIds }) => (
    <div key={name} className={styles.chips}>
      <code>{transform}</code>
      {sourceIds.map((id) => (
        <FieldChip key={id} id={id} />
      ))}
    </div>
  ));
  const retained = [
    t("files.facts.snapshots", { count: facts.snapshots }),
    t("files.facts.schemas", { count: facts.schemas }),
  ];
  return (
    <>
      <Facts
        facts={[
          [t("files.facts.written"), format.instant(facts.timestampMs)],
          [t("files.facts.format"), `v${facts.formatVersion}`],
          [t("files.facts.snapshot"), idOf(facts.snapshotId)],
          [t("files.facts.retains"), retained.join(" · ")],
          [t("files.facts.lastId"), <FieldChip key="id" id={facts.lastColumnId} />],
          [
            t("files.facts.partition"),
            partitioning.length ? (
              <div key="spec" className={styles.list}>
                {partitioning}
              </div>
            ) : (
              t("files.facts.unpartitioned")
            ),
          ],
        ]}
      />
      {added.length > 0 && <AddedSnapshots snapshots={added} />}
      {node.differences.length > 0 && (
        <Section title={t("files.inspector.differences")}>
          <ul className={styles.list}>
            {node.differences.slice(start, end).map((each) => (
              <SchemaChange key={`${each.kind} ${each.fieldId}`} difference={each} />
            ))}
          </ul>
          {pager}
        </Section>
      )}
    </>
  );
}

export function ListDetails({ inspection }: { inspection: InspectionOf<"list"> }) {
  const { t, format } = useText();
  const { node, parentId, timestampMs, summary } = inspection;
  return (
    <>
      <Facts
        facts={[
          [t("files.facts.snapshot"), idOf(node.snapshotId)],
          [t("files.facts.parent"), idOf(parentId)],
          [t("files.facts.sequence"), node.sequenceNumber],
          [t("files.facts.written"), format.instant(timestampMs)],
          [t("files.columns.manifests"), format.count(node.manifests)],
        ]}
      />
      {Object.keys(summary).length > 0 && (
        <Section title={t("files.inspector.summary")}>
          <ul className={styles.pairs}>
            {Object.entries(summary).map(([key, value]) => (
              <li key={key}>
                <code>{key}</code>
                <code>{value}</code>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}

export function ManifestDetails({ inspection }: { inspection: InspectionOf<"manifest"> }) {
  const { t, format } = useText();
  const { node, addedBy, bytes, specId, entries, partitions } = inspection;
  const { added, existing, deleted } = entries;
  const counts = {
    added: format.count(added),
    existing: format.count(existing),
    deleted: format.count(deleted),
  };
  return (
    <>
      <Facts
        facts={[
          [t("files.facts.addedBy"), <AddedBy key="by" {...addedBy} />],
          [t("files.facts.entries"), t("files.facts.entryCounts", counts)],
          [t("files.facts.records"), format.count(node.liveRecords)],
          [t("files.facts.size"), format.bytes(bytes)],
          [t("files.facts.spec"), specId],
        ]}
      />
      {partitions.length > 0 && (
        <Section title={t("files.inspector.partitions")}>
          <ul className={styles.pairs}>
            {partitions.map(({ name, transform, lower, upper, containsNull }) => (
              <li key={name}>
                <code title={transform}>{name}</code>
                <code>
                  {partitionText(transform, lower)} … {partitionText(transform, upper)}
                  {containsNull && ", NULL"}
                </code>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
