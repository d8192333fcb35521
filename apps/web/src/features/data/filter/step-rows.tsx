import type { Scan, Schema } from "@bergscope/core/shapes";
import { File, Files, Rows3 } from "lucide-react";
import type { Counted } from "../../../api/scan.ts";
import { useText } from "../../../i18n/text.ts";
import { baseName } from "../../../lib/file-names.ts";
import { FileName } from "../../../ui/file-name.tsx";
import { Range } from "./range.tsx";
import { KeptRows, ReasonRow, type Skipped, SkippedRows } from "./reason-rows.tsx";
import { RowGroupMarks } from "./row-group-marks.tsx";
import { wordsFor } from "./steps.ts";

/** The rows of each step's table of reasons. */

const EXAMPLES = 20;
const MOST_KEPT = 100;

export interface StepRowsProps {
  scan: Scan;
  counted: Counted | undefined;
  schema: Schema;
  mindsNulls: boolean;
}

type Group = Scan["skipped"][number];

const keyOf = ({ level, reason }: Group) => JSON.stringify([level, reason]);

const skippedFrom = (group: Group, label: string): Skipped => ({
  ...group,
  label,
  examples: group.examples.map(({ path, range }) => ({
    key: path,
    name: <FileName path={path} length={24} />,
    range,
  })),
});

const skippedAt = ({ skipped }: Scan, wanted: Group["level"]) =>
  skipped.filter(({ level }) => level === wanted);

export function ManifestRows({ scan, schema, mindsNulls }: StepRowsProps) {
  const { t } = useText();
  const labelOf = (count: number, files: number) =>
    t("filter.manifestsWith", { count, files: t("common.dataFiles", { count: files }) });
  return (
    <>
      {scan.manifests.matched > 0 && (
        <ReasonRow
          icon={Files}
          subject={labelOf(scan.manifests.matched, scan.files.inManifests)}
          verdict="kept"
          why={t("filter.why.keptManifests")}
        />
      )}
      {skippedAt(scan, "manifest").map((group) => (
        <SkippedRows
          key={keyOf(group)}
          group={skippedFrom(group, labelOf(group.count, group.files))}
          {...{ schema, mindsNulls }}
        />
      ))}
    </>
  );
}

export function FileRows({ scan, counted, schema, mindsNulls }: StepRowsProps) {
  const { t } = useText();
  const opened = new Map(counted?.files.map((file, index) => [file.path, { file, index }]));
  const isDamaged = (path: string) =>
    counted?.unreadable.some(({ message }) => message.includes(baseName(path)));
  const labelOf = ({ level, count, files }: Group) => {
    const label = t("common.dataFiles", { count: files });
    return level === "file" ? label : t("filter.inManifests", { count, files: label });
  };
  return (
    <>
      <KeptRows
        total={scan.files.matched}
        labelOf={(count) => t("filter.moreFiles", { count })}
        verdict="kept"
        end={null}
        rows={scan.kept.map(({ path, ranges }) => {
          const { file, index = 0 } = opened.get(path) ?? {};
          const hasBounds = ranges.some(({ range }) => (range.lower ?? range.upper) !== null);
          return (
            <ReasonRow
              key={path}
              icon={File}
              subject={<FileName path={path} length={24} />}
              verdict={file?.rowGroups.length ? "opened" : "kept"}
              why={t(hasBounds ? "filter.why.keptBounds" : "filter.why.kept")}
              ranges={ranges.map((each) => (
                <Range key={each.fieldId} {...each} {...{ schema, mindsNulls }} />
              ))}
              end={
                isDamaged(path) ? (
                  t("filter.damaged")
                ) : file ? (
                  <RowGroupMarks file={file} isDone={index < (counted?.filesDone ?? 0)} />
                ) : (
                  "–"
                )
              }
            />
          );
        })}
      />
      {[...skippedAt(scan, "file"), ...skippedAt(scan, "manifest")].map((group) => (
        <SkippedRows
          key={keyOf(group)}
          group={skippedFrom(group, labelOf(group))}
          end={null}
          {...{ schema, mindsNulls }}
        />
      ))}
    </>
  );
}

export function RowGroupRows({ counted, schema, mindsNulls }: StepRowsProps) {
  const { t, format } = useText();
  const parts = wordsFor(counted);
  const all = (counted?.files ?? []).flatMap(({ path, format: stored, rowGroups }) =>
    rowGroups.map((group, index) => ({
      ...group,
      isStripe: stored === "orc",
      key: `${index} ${path}`,
      name: (
        <>
          <FileName path={path} length={24} />{" "}
          {t(stored === "orc" ? "filter.stripe" : "filter.rowGroup", { number: index + 1 })}
        </>
      ),
    })),
  );
  const read = all.filter(({ rowsKept }) => rowsKept > 0);
  const skipped = new Map<string, Omit<Skipped, "label">>();
  for (const { reason, ...example } of all) {
    if (!reason) continue;
    const key = JSON.stringify(reason);
    const group = skipped.get(key) ?? { reason, count: 0, examples: [] };
    if (group.count++ < EXAMPLES) group.examples.push(example);
    skipped.set(key, group);
  }
  return (
    <>
      <KeptRows
        total={read.length}
        labelOf={(count) => t(`filter.reasons.${parts}.more`, { count })}
        verdict="read"
        rows={read.slice(0, MOST_KEPT).map(({ key, name, rows, rowsKept, isStripe }) => (
          <ReasonRow
            key={key}
            icon={Rows3}
            subject={name}
            verdict="read"
            why={
              rowsKept < rows
                ? t(isStripe ? "filter.why.someOfStripe" : "filter.why.somePages", {
                    kept: format.count(rowsKept),
                    count: rows,
                  })
                : t("filter.why.allPages", { count: rows })
            }
          />
        ))}
      />
      {[...skipped].map(([key, group]) => (
        <SkippedRows
          key={key}
          group={{ ...group, label: t(`filter.reasons.${parts}.count`, { count: group.count }) }}
          {...{ schema, mindsNulls }}
        />
      ))}
    </>
  );
}
