import { ChevronLeft, ChevronRight } from "lucide-react";
import { useState } from "react";
import { useText } from "../i18n/text.ts";
import { IconButton } from "./button.tsx";
import styles from "./pages.module.css";
import { Caption } from "./toolbar.tsx";

const PAGE_SIZE = 50;

/** The stretch of a long list to draw, and the control that turns its pages, if it has several. */
export function usePages(count: number, size = PAGE_SIZE) {
  const { t, format } = useText();
  const [wanted, setPage] = useState(0);
  const pages = Math.max(1, Math.ceil(count / size));
  const page = Math.min(wanted, pages - 1);
  const start = page * size;
  const end = Math.min(count, start + size);
  // It wraps round, so that neither button is ever disabled under the focus.
  const turn = (step: number) => setPage((page + step + pages) % pages);
  const pager = pages > 1 && (
    <div className={styles.pager}>
      <IconButton icon={ChevronLeft} label={t("common.pages.previous")} onPress={() => turn(-1)} />
      <Caption>
        {t("common.pages.range", {
          first: format.count(start + 1),
          last: format.count(end),
          total: format.count(count),
        })}
      </Caption>
      <IconButton icon={ChevronRight} label={t("common.pages.next")} onPress={() => turn(1)} />
    </div>
  );
  return { start, end, pager };
}
