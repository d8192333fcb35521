import type { Holder, Holders } from "@bergscope/core/shapes";
import { Link } from "@tanstack/react-router";
import { ChevronRight } from "lucide-react";
import type { ErasureRead } from "../../../api/erasure.ts";
import { useText } from "../../../i18n/text.ts";
import { useTable } from "../../../table/current-table.ts";
import { Badge } from "../../../ui/badge.tsx";
import { CopyButton } from "../../../ui/copy-button.tsx";
import { FileName } from "../../../ui/file-name.tsx";
import { ErrorNotice } from "../../../ui/states.tsx";
import { usePages } from "../../../ui/use-pages.tsx";
import styles from "./erasure.module.css";

const PAGE_SIZE = 10;
/** Files has no node for these. */
const UNLINKED = ["statistics", "metadata"];

type Paths = ErasureRead["paths"];

function HolderName({ file, isLinked }: { file: Holder; isLinked: boolean }) {
  const { id } = useTable();
  const { path, snapshotId, manifest } = file;
  const name = <FileName path={path} length={44} />;
  if (!isLinked || snapshotId === null) return name;
  const search = { snapshot: snapshotId, node: path, manifest: manifest ?? undefined };
  return (
    <Link to="/tables/$id/files" params={{ id }} search={search}>
      {name}
    </Link>
  );
}

function Kind({ holders, paths }: { holders: Holders; paths: Paths }) {
  const { t, format } = useText();
  const { kind, holding, unknown, files } = holders;
  const { start, end, pager } = usePages(files.length, PAGE_SIZE);
  const total = holding + unknown;
  const listed = files.map(({ path }) => path).join("\n");
  return (
    <details className={styles.kind}>
      <summary>
        <ChevronRight size={14} />
        <strong>{t(`erasure.kinds.${kind}`)}</strong>
        <span className={styles.note}>{t(`erasure.holds.${kind}`)}</span>
        <span className={styles.count}>
          {holding > 0 && format.count(holding)}
          {unknown > 0 && <Badge>{t("erasure.unknown", { count: unknown })}</Badge>}
        </span>
      </summary>
      <ul>
        {files.slice(start, end).map((file) => (
          <li key={file.path}>
            <HolderName file={file} isLinked={!UNLINKED.includes(kind)} />
            {!file.certain && <Badge>{t("erasure.maybe")}</Badge>}
          </li>
        ))}
      </ul>
      <footer>
        <CopyButton
          variant="link"
          label={t("history.files.copy", { count: total })}
          isPending={paths.isPending && paths.variables === kind}
          text={total > files.length ? () => paths.mutateAsync(kind) : listed}
        />
        {total > files.length && (
          <span className={styles.note}>{t("erasure.listed", { count: files.length })}</span>
        )}
        {pager}
      </footer>
    </details>
  );
}

/** The files that hold the values, by kind. */
export function HolderList({ holders, paths }: { holders: Holders[]; paths: Paths }) {
  if (!holders.length) return null;
  return (
    <div>
      {holders.map((each) => (
        <Kind key={each.kind} holders={each} paths={paths} />
      ))}
      <ErrorNotice error={paths.error} />
    </div>
  );
}
