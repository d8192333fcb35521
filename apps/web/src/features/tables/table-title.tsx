import { fullName, shownParts } from "@bergscope/core/pure";
import type { TableDetail } from "@bergscope/core/shapes";
import { Lock, Pencil } from "lucide-react";
import { Button } from "react-aria-components";
import { ProblemText } from "../../i18n/problem.ts";
import { useText } from "../../i18n/text.ts";
import { Badge } from "../../ui/badge.tsx";
import { Popover, PopoverTrigger } from "../../ui/popover.tsx";
import { TableMenu } from "./table-menu.tsx";
import styles from "./table-page.module.css";

export function TableTitle({ table }: { table: TableDetail }) {
  const qualifier = shownParts(table).slice(0, -1);
  return (
    <h1 className={styles.title} title={table.folder}>
      <span>{qualifier.map((part) => `${part} / `).join("")}</span>
      <strong>{table.name}</strong>
    </h1>
  );
}

/** What follows the title. */
export function TableDetails({ table }: { table: TableDetail }) {
  const { t } = useText();
  const lock = <Badge icon={Lock}>{t("tables.readOnly")}</Badge>;
  return (
    <>
      <Badge>{t("tables.format", { version: table.formatVersion })}</Badge>
      {table.readOnlyReason ? (
        <PopoverTrigger>
          <Button className={styles.lock}>{lock}</Button>
          <Popover label={t("tables.readOnly")}>
            <p className={styles.reason}>
              <ProblemText problem={table.readOnlyReason} />
            </p>
          </Popover>
        </PopoverTrigger>
      ) : table.writable ? (
        <Badge icon={Pencil}>{t("tables.writable")}</Badge>
      ) : (
        lock
      )}
      {table.rehearsalOf && (
        <Badge tone="accent">
          {t("tables.rehearsalOf", { name: fullName(table.rehearsalOf) })}
        </Badge>
      )}
      <TableMenu table={table} />
    </>
  );
}
