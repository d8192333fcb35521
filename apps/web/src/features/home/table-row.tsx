import { shownParts } from "@bergscope/core/pure";
import type { InventoryTable } from "@bergscope/core/shapes";
import { Link } from "@tanstack/react-router";
import { CircleAlert, PanelsTopLeft, TriangleAlert } from "lucide-react";
import { ProblemText } from "../../i18n/problem.ts";
import { useText } from "../../i18n/text.ts";
import { healthLabel } from "../../table/health-words.tsx";
import styles from "./table-list.module.css";
import { TableName } from "./table-name.tsx";
import { ageText } from "./times.ts";

export function TableRow(props: { table: InventoryTable; index: number; now: number }) {
  const text = useText();
  const { t, format } = text;
  const { table, index, now } = props;
  const { summary, problem } = table;
  const { records = null, deleteFiles, bytes, dataFiles } = summary?.totals ?? {};
  const codes = summary?.findings.map(({ code }) => healthLabel(code, text)) ?? [];
  const labels = new Intl.ListFormat(text.language, { style: "narrow" }).format(codes);
  // The total counts deleted rows too.
  const isBound = records !== null && Boolean(deleteFiles);
  const rows = format.count(records);
  return (
    <tr aria-rowindex={index + 2}>
      <th scope="row">
        <Link to="/tables/$id/overview" params={{ id: table.id }} className={styles.cell}>
          <PanelsTopLeft size={13} />
          <TableName parts={shownParts(table)} />
        </Link>
      </th>
      <td title={labels}>
        {(problem || labels) && (
          <span className={styles.cell} data-tone={problem ? "danger" : "warn"}>
            {problem ? <CircleAlert size={13} /> : <TriangleAlert size={13} />}
            <span>{problem ? <ProblemText problem={problem} /> : labels}</span>
          </span>
        )}
      </td>
      <td title={isBound ? t("home.tables.atMost", { rows }) : rows}>
        {isBound && "≤ "}
        {format.compact(records)}
      </td>
      <td>{format.bytes(bytes)}</td>
      <td>{format.count(dataFiles)}</td>
      <td title={format.timestamp(summary?.lastCommitMs)}>
        {summary ? ageText(summary.lastCommitMs, now, text) : format.day(null)}
      </td>
      <td>{summary ? `v${summary.formatVersion}` : format.count(null)}</td>
    </tr>
  );
}
