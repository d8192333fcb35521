import type { InspectionOf } from "@bergscope/core/shapes";
import { ProblemText } from "../../../i18n/problem.ts";
import { useText } from "../../../i18n/text.ts";
import { useTable } from "../../../table/current-table.ts";
import { partitionText } from "../../../table/partition-text.ts";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { Notice } from "../../../ui/states.tsx";
import { Caption } from "../../../ui/toolbar.tsx";
import { wireById } from "../../../wiring/wires.ts";
import { Wiring } from "../../../wiring/wiring.tsx";
import { contentWord } from "../names.ts";
import { addressOf } from "../navigation.ts";
import { Bounds } from "./bounds.tsx";
import { FirstRows } from "./first-rows.tsx";
import styles from "./inspector.module.css";
import { AddedBy, Facts, NodeLink, Section } from "./parts.tsx";
import { rowsQueryOf } from "./rows-query.ts";

type FileInspection = InspectionOf<"file">;

function Deletes({ deletes: { first, count, problem } }: Pick<FileInspection, "deletes">) {
  const text = useText();
  const { t, format } = text;
  return (
    <Section title={t("files.inspector.deletes")} end={<Caption>{format.count(count)}</Caption>}>
      {problem && (
        <Notice tone="danger">
          <ProblemText problem={problem} />
        </Notice>
      )}
      <ul className={styles.list}>
        {first.map((file) => (
          <li key={`${file.path} ${file.offset}`}>
            <NodeLink to={addressOf(file)} />
            <Caption>{`${contentWord(text, file)} · ${t("common.rows", { count: file.records })}`}</Caption>
          </li>
        ))}
      </ul>
      {count !== null && count > first.length && (
        <Caption>{t("files.more", { count: count - first.length })}</Caption>
      )}
    </Section>
  );
}

export function FileDetails({ inspection }: { inspection: FileInspection }) {
  const { t, format } = useText();
  const table = useTable();
  const { node, partition, columns, stored, deletes, equalityIds, referencedFile } = inspection;
  const isData = node.content === "data";
  const query = rowsQueryOf(table, inspection);
  const origins = new Map(columns.map(({ id, origin }) => [id, origin]));
  const wires = stored && wireById(stored.columns, table.schema, (id) => origins.get(id));
  const values = partition.map((field) => (
    <code key={field.name} title={field.transform}>
      {field.name} = {partitionText(field.transform, field)}
    </code>
  ));
  const keys = equalityIds.map((id) => <FieldChip key={id} id={id} />);
  const noRows = node.state === "removed" ? "rowsRemoved" : "rowsExpired";
  return (
    <>
      <Facts
        facts={[
          [t("files.facts.addedBy"), <AddedBy key="by" {...inspection.addedBy} />],
          [t("files.kinds.manifest"), <NodeLink key="in" to={{ path: node.manifest }} />],
          [
            t("files.facts.size"),
            `${t("common.rows", { count: node.records })} · ${format.bytes(node.bytes)} · ${node.format}`,
          ],
          [
            t("files.facts.partition"),
            values.length ? (
              <div key="values" className={styles.list}>
                {values}
              </div>
            ) : (
              t("files.facts.unpartitioned")
            ),
          ],
          [
            t("files.facts.keys"),
            keys.length > 0 && (
              <div key="keys" className={styles.chips}>
                {keys}
              </div>
            ),
          ],
          [
            t("files.facts.target"),
            referencedFile && <NodeLink key="for" to={{ path: referencedFile }} />,
          ],
          [t("files.facts.offset"), node.offset],
          [
            t("files.inspector.deletes"),
            isData && node.state !== "removed" && deletes.count === 0 && t("files.facts.none"),
          ],
        ]}
      />
      {deletes.count !== 0 && <Deletes deletes={deletes} />}
      {columns.length > 0 && <Bounds columns={columns} />}
      {stored && wires && (
        <Section
          title={t("files.inspector.columns")}
          end={<Caption>{t(`files.inspector.by.${stored.by}`)}</Caption>}
        >
          <Wiring
            wires={wires}
            // A column that the file lacks has a word in the gap.
            gap={wires.targets.some(({ filler }) => filler) ? 52 : 28}
          />
        </Section>
      )}
      {isData && !node.problem && !node.expired && (
        <Section
          title={t("files.inspector.rows")}
          end={query && <Caption>{t("files.inspector.rowsCaption")}</Caption>}
          flush
        >
          {query ? (
            <FirstRows query={query} />
          ) : (
            <Notice banner>
              {inspection.notPreviewable ? (
                <ProblemText problem={inspection.notPreviewable} />
              ) : (
                t(`files.inspector.${noRows}`)
              )}
            </Notice>
          )}
        </Section>
      )}
    </>
  );
}
