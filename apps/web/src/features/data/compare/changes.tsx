import type { RowDiff } from "@bergscope/core/shapes";
import { ArrowRight } from "lucide-react";
import { useMemo, useState } from "react";
import { leavesOf } from "../../../grid/columns.ts";
import { useText } from "../../../i18n/text.ts";
import { Button } from "../../../ui/button.tsx";
import { Caption, Toolbar } from "../../../ui/toolbar.tsx";
import view from "../data-view.module.css";
import styles from "./diff-grid.module.css";
import { DiffGrid } from "./diff-grid.tsx";
import { foldable, rowsOf } from "./diff-layout.ts";
import { totalOf } from "./kinds.ts";

/** The grid of a diff's rows, and what it leaves out. */
export function Changes({ diff }: { diff: RowDiff }) {
  const { t, format } = useText();
  const [isUnfolded, setUnfolded] = useState(false);
  const rows = useMemo(() => rowsOf(diff), [diff]);
  const folded = useMemo(() => foldable(diff, rows), [diff, rows]);
  const columns = useMemo(
    () => leavesOf(diff.schema).filter(({ field }) => isUnfolded || !folded.has(field.id)),
    [diff.schema, folded, isUnfolded],
  );
  const count = totalOf(diff.counts);
  const shown = format.count(rows.length);
  const caption = !diff.counts.complete
    ? t("rowDiff.footer.atLeast", { count, shown })
    : count > rows.length
      ? t("rowDiff.footer.first", { count, shown })
      : t("rowDiff.footer.all", { count });
  return (
    <div className={view.rows}>
      <DiffGrid rows={rows} columns={columns} />
      <Toolbar
        className={view.footer}
        caption={caption}
        end={
          diff.changedColumns.length > 0 && (
            <>
              <span aria-hidden className={styles.legend}>
                <del>A</del>
                <ArrowRight className={styles.arrow} />
                <ins>B</ins>
              </span>
              <Caption>{t("rowDiff.footer.legend")}</Caption>
            </>
          )
        }
      >
        {folded.size > 0 && (
          <Button variant="link" onPress={() => setUnfolded(!isUnfolded)}>
            {t(isUnfolded ? "rowDiff.footer.fold" : "rowDiff.footer.unfold", {
              count: folded.size,
            })}
          </Button>
        )}
      </Toolbar>
    </div>
  );
}
