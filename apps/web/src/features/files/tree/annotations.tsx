import type { Tree } from "@bergscope/core/shapes";
import { Link } from "@tanstack/react-router";
import type { ZoomTransform } from "d3-zoom";
import { ChevronDown } from "lucide-react";
import { useText } from "../../../i18n/text.ts";
import { useTable } from "../../../table/current-table.ts";
import { Button } from "../../../ui/button.tsx";
import { Caption } from "../../../ui/toolbar.tsx";
import { CARD, EARLIER_TOP, HEAD, type Layout } from "./layout.ts";
import { headingsOf, headText, metadataOnlyText } from "./notes.ts";
import styles from "./tree.module.css";

export interface EarlierControl {
  /** How many more earlier versions can be shown. */
  moreEarlier: number;
  onMoreEarlier: () => void;
}

export function HeadNote({ tree }: { tree: Tree }) {
  const text = useText();
  const { t } = text;
  const { id, currentSnapshotId } = useTable();
  return (
    <>
      <p>{headText(text, tree)}</p>
      {currentSnapshotId === null && (
        <Link to="/tables/$id/change" params={{ id }}>
          {t("files.notes.insert")}
        </Link>
      )}
    </>
  );
}

export function EarlierNote({ tree, moreEarlier, onMoreEarlier }: { tree: Tree } & EarlierControl) {
  const text = useText();
  const { t } = text;
  return (
    <>
      {!headText(text, tree) && <p>{metadataOnlyText(text, tree.earlier[0], tree.earlier[1])}</p>}
      {moreEarlier > 0 && (
        <Button variant="link" onPress={onMoreEarlier}>
          {t("files.showEarlier", { count: moreEarlier })}
          <ChevronDown />
        </Button>
      )}
    </>
  );
}

/** The words between the nodes. */
export function Annotations(props: { tree: Tree; layout: Layout } & EarlierControl) {
  const { tree, layout } = props;
  const { t } = useText();
  const { frame, earlierBottom } = layout;
  const width = (layout.columns[2]?.x ?? 0) - 64;
  // Under the list, where no edge from an earlier version passes.
  const { x: left = 0, width: listWidth = 0 } = layout.columns[1] ?? {};
  const headRoom = tree.list ? { left, width: listWidth + 12 } : { width };
  return (
    <>
      <div className={styles.note} style={{ top: HEAD + CARD / 2 + 10, ...headRoom }}>
        <HeadNote tree={tree} />
      </div>
      {earlierBottom > EARLIER_TOP && (
        <>
          <h3 className={styles.note} style={{ top: EARLIER_TOP - 26 }}>
            {t("files.earlier")}
          </h3>
          <div className={styles.note} style={{ top: earlierBottom + 14, width }}>
            <EarlierNote {...props} />
          </div>
        </>
      )}
      {frame && (
        <div
          className={styles.frame}
          style={{
            translate: `${frame.x}px ${frame.y}px`,
            width: frame.width,
            height: frame.height,
          }}
        >
          <p>{t("files.sameManifests", { count: tree.reused.manifests ?? 0 })}</p>
        </div>
      )}
    </>
  );
}

/** They follow their columns sideways, and stay at the top. */
export function Headings(props: { tree: Tree; layout: Layout; transform: ZoomTransform }) {
  const { tree, layout, transform } = props;
  const headings = headingsOf(useText(), tree);
  return (
    <div className={styles.headings}>
      {headings.map(({ name, count }, index) => {
        const { x = 0, width = 0 } = layout.columns[index] ?? {};
        return (
          <h3
            key={name}
            style={{ left: transform.applyX(x), maxWidth: (width + 16) * transform.k }}
          >
            {name} {count && <Caption>{count}</Caption>}
          </h3>
        );
      })}
    </div>
  );
}
