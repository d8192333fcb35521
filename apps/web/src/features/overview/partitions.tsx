import { pathLabel, splitTransform, termText } from "@bergscope/core/pure";
import type { CountedFiles, Overview } from "@bergscope/core/shapes";
import { colour, Words, widthOf } from "../../figure/parts.tsx";
import { type Text, useText } from "../../i18n/text.ts";
import { NamedField } from "../../table/health-words.tsx";
import { partitionText } from "../../table/partition-text.ts";
import styles from "./overview.module.css";
import { Abridged, Listed, Meter, Panel, Quiet } from "./parts.tsx";
import { SaveChart } from "./save-chart.tsx";

type Spec = Overview["specs"][number];

const WORDED = ["identity", "year", "month", "day", "hour"] as const;
const [ROW_HEIGHT, FIGURES_WIDTH] = [28, 310];

/** "month of #2 ordered_at" */
export function Term({ transform, fieldId, path }: Omit<Spec["fields"][number], "name">) {
  const { rich } = useText();
  const key = WORDED.find((each) => each === transform) ?? "other";
  return rich(`overview.partitions.terms.${key}`, {
    transform,
    column: <NamedField {...{ fieldId, path }} />,
  });
}

const specText = ({ fields }: Spec, { t }: Text) =>
  fields.map(({ transform, path }) => termText(transform, pathLabel(path))).join(", ") ||
  t("overview.partitions.none");

function rowsOf({ largest }: CountedFiles, specs: Spec[], { t }: Text) {
  return largest.map(({ specId, values, files, bytes }) => {
    const { fields = [] } = specs.find((spec) => spec.specId === specId) ?? {};
    const texts = values.map((value, at) => partitionText(fields[at]?.transform ?? "", value));
    const [{ transform = "", name = "" } = {}] = fields;
    const only = transform === "identity" ? name : splitTransform(transform)[0];
    const spec = t("overview.partitions.spec", { id: specId });
    return {
      key: `${specId} ${JSON.stringify(values)}`,
      value: texts.join(" / ") || t("overview.partitions.none"),
      kind: specs.every((each) => each.fields.length === 1) ? only : specs.length > 1 && spec,
      whole: [spec, ...fields.map(({ name }, at) => `${name}=${texts[at]}`)].join(" · "),
      files,
      bytes,
    };
  });
}
type Row = ReturnType<typeof rowsOf>[number];

/** Partitions of two specs are not alike, so skew is that of the first spec that has several. */
function skewText({ specs: sums }: CountedFiles, specs: Spec[], { t, language }: Text) {
  const [spec] = specs.flatMap(({ specId }) =>
    sums.filter((each) => each.specId === specId && each.partitions > 1 && each.bytes > 0),
  );
  if (!spec) return false;
  const factor = (spec.largestBytes * spec.partitions) / spec.bytes;
  const rounded = factor.toLocaleString(language, { maximumFractionDigits: factor < 10 ? 1 : 0 });
  return t(`overview.partitions.${specs.length > 1 ? "specSkew" : "skew"}`, {
    id: spec.specId,
    factor: rounded,
  });
}

/** Of the saved chart: its longest name, up to a limit, and then the bars and their figures. */
const savedWidth = (rows: Row[]) =>
  Math.min(900, Math.max(...rows.map(({ whole }) => widthOf(whole, { mono: true })))) +
  FIGURES_WIDTH +
  24;

const drawRows = (rows: Row[], width: number, { t, format }: Text) =>
  rows.map(({ key, whole, files, bytes }, at) => (
    <g key={key} transform={`translate(0 ${(at + 0.5) * ROW_HEIGHT})`}>
      <Words x={0} y={0} mono room={width - FIGURES_WIDTH - 12}>
        {whole}
      </Words>
      <rect
        x={width - FIGURES_WIDTH}
        y={-3}
        width={(150 * bytes) / (rows[0]?.bytes || 1)}
        height={6}
        rx={3}
        fill={colour("line")}
      />
      <Words x={width - 96} y={0} anchor="end">
        {format.bytes(bytes)}
      </Words>
      <Words x={width} y={0} anchor="end" tone="text-2">
        {t("overview.files", { count: files })}
      </Words>
    </g>
  ));

function Specs({ specs }: { specs: Spec[] }) {
  const text = useText();
  const { t } = text;
  const whole = specs.reduce((sum, { files }) => sum + (files ?? 0), 0);
  return (
    <ul className={styles.specs}>
      {specs.map((spec) => (
        <li key={spec.specId}>
          <b>{t("overview.partitions.spec", { id: spec.specId })}</b>
          <span>
            {[specText(spec, text), spec.isCurrent && t("overview.partitions.current")]
              .filter(Boolean)
              .join(" · ")}
          </span>
          <Meter part={spec.files ?? 0} whole={whole} />
          <span>{spec.files === null ? "–" : t("overview.files", { count: spec.files })}</span>
        </li>
      ))}
    </ul>
  );
}

function Largest({ rows }: { rows: Row[] }) {
  const { t, format } = useText();
  return (
    <table className={styles.largest}>
      <thead>
        <tr>
          <th colSpan={3}>{t("overview.partitions.largest")}</th>
          <th>{t("overview.measures.bytes")}</th>
          <th>{t("overview.measures.dataFiles")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ key, value, kind, whole, files, bytes }) => (
          <tr key={key} title={whole}>
            <td>
              <code>
                <Abridged whole={whole}>{value}</Abridged>
              </code>
            </td>
            <td>{kind}</td>
            <td>
              <Meter part={bytes} whole={rows[0]?.bytes ?? 1} />
            </td>
            <td>{format.bytes(bytes)}</td>
            <td>{format.count(files)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Partitions({ overview: { specs, counted, isPartial } }: { overview: Overview }) {
  const text = useText();
  const { t, rich } = text;
  const title = t("overview.partitions.title");
  const fields = specs.find(({ isCurrent }) => isCurrent)?.fields ?? [];
  const rows =
    counted && specs.some((spec) => spec.fields.length) ? rowsOf(counted, specs, text) : [];
  const count = counted?.specs.reduce((sum, { partitions }) => sum + partitions, 0) ?? 0;
  const all = t("overview.partitions.all", { count });
  const partial = isPartial && t("overview.count.partial");
  const skew = counted ? skewText(counted, specs, text) : false;
  const save = rows.length > 0 && (
    <SaveChart
      name="partitions"
      caption={`${title}: ${t("overview.partitions.largest")}`}
      height={rows.length * ROW_HEIGHT}
      notes={[partial || all, skew]}
      width={savedWidth(rows)}
      draw={() => drawRows(rows, savedWidth(rows), text)}
    />
  );
  const terms = (
    <Listed items={fields.map(({ name, ...field }) => <Term key={name} {...field} />)} />
  );
  return (
    <Panel
      title={title}
      caption={rows.length > 0 && (partial || all)}
      pane="layout"
      controls={save}
    >
      {fields.length ? (
        <p className={styles.terms}>{rich("overview.partitions.by", { terms })}</p>
      ) : (
        <Quiet>{t("overview.partitions.none")}</Quiet>
      )}
      {specs.length > 1 && <Specs specs={specs} />}
      {rows.length > 0 && <Largest rows={rows} />}
      {skew && <p className={styles.note}>{skew}</p>}
    </Panel>
  );
}
