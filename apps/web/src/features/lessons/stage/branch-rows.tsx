import { valueText } from "../../../grid/cells.ts";
import { useText } from "../../../i18n/text.ts";
import { ScrollArea } from "../../../ui/scroll-area.tsx";
import { Caption } from "../../../ui/toolbar.tsx";
import type { Branch } from "../engine/branches.ts";
import { RefBadge } from "./branch-graph.tsx";
import styles from "./branches.module.css";
import figures from "./figures.module.css";

const MOST_ROWS = 8;
const MOST_LETTERS = 24;

function BranchCard({ branch: { name, rows }, all }: { branch: Branch; all: Branch[] }) {
  const { t } = useText();
  const { fields } = rows.schema;
  const count = rows.rows.length;
  const isOwn = (file: number) =>
    all.some((other) => !other.rows.files.some(({ path }) => path === rows.files[file]?.path));
  return (
    <section aria-label={t("courses.readFrom", { name })} className={figures.card}>
      <header>
        <RefBadge name={name} type="branch" />
        <Caption>{t(rows.next ? "filter.atLeast" : "common.rows", { count })}</Caption>
      </header>
      <ScrollArea className={styles.rows}>
        <table data-main={name === "main"}>
          <thead>
            <tr>
              <th scope="col">
                <span className="visually-hidden">{t("courses.unshared")}</span>
              </th>
              {fields.map((field) => (
                <th key={field.id} scope="col">
                  {field.name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.rows.slice(0, MOST_ROWS).map(({ values, file, position }) => (
              <tr key={`${file} ${position}`} data-own={isOwn(file)}>
                <td>{isOwn(file) && "+"}</td>
                {fields.map(({ id, type }, index) => (
                  <td key={id}>{valueText(values[index] ?? null, type, MOST_LETTERS)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </ScrollArea>
      {count > MOST_ROWS && (
        <p className={figures.none}>{t("filter.more", { more: count - MOST_ROWS })}</p>
      )}
    </section>
  );
}

/** What a reader of each branch gets. A row that another branch lacks is marked. */
export const BranchRows = ({ branches }: { branches: Branch[] }) => (
  <div className={styles.cards}>
    {branches.map((branch) => (
      <BranchCard key={branch.name} branch={branch} all={branches} />
    ))}
  </div>
);
