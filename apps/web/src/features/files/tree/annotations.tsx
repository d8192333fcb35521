import type { Tree } from "@bergscope/core/shapes";
import { Link } from "@tanstack/react-router";
import type { ZoomTransform } from "d3-zoom";
import { ChevronDown } from "lucide-react";
import { type Text, useText } from "../../../i18n/text.ts";
import { Button } from "../../../ui/button.tsx";
import { Caption } from "../../../ui/toolbar.tsx";
import { useTable } from "../../tables/current-table.ts";
import { versionLabel } from "../navigation.ts";
import { CARD, EARLIER_TOP, HEAD, type Layout } from "./layout.ts";
import styles from "./tree.module.css";

type Step = Tree["earlier"][number];

/** What a commit did that wrote no snapshot. */
function metadataOnlyText({ t }: Text, step?: Step, before?: Step): string | undefined {
  if (!step?.list || !before || step.list.state === "added" || step.metadata.expired)
    return undefined;
  const names = {
    name: versionLabel(step.metadata.path),
    before: versionLabel(before.metadata.path),
  };
  // The version before may have committed to a branch, and then its list is not what this one left.
  if (!before.list || before.list.snapshotId !== step.baseSnapshotId) return undefined;
  if (step.list.path !== before.list.path) return t("files.notes.otherList", names);
  return t(
    step.metadata.differences.length ? "files.notes.schemaOnly" : "files.notes.sameList",
    names,
  );
}

function headText(text: Text, tree: Tree): string | undefined {
  const name = versionLabel(tree.metadata.path);
  if (!tree.isCommit) return text.t("files.notes.noVersion", { name });
  if (tree.metadata.expired) return text.t("files.notes.expired", { name });
  if (!tree.list) return tree.metadata.problem ? undefined : text.t("files.notes.noData");
  return metadataOnlyText(text, tree, tree.earlier[0]);
}

export interface EarlierControl {
  /** How many more earlier versions can be shown. */
  moreEarlier: number;
  onMoreEarlier: () => void;
}

/** The words between the nodes. */
export function Annotations(props: { tree: Tree; layout: Layout } & EarlierControl) {
  const { tree, layout, moreEarlier, onMoreEarlier } = props;
  const text = useText();
  const { t } = text;
  const { id, currentSnapshotId } = useTable();
  const { frame, earlierBottom } = layout;
  const width = (layout.columns[2]?.x ?? 0) - 64;
  const head = headText(text, tree);
  // Under the list, where no edge from an earlier version passes.
  const { x: left = 0, width: listWidth = 0 } = layout.columns[1] ?? {};
  const headRoom = tree.list ? { left, width: listWidth + 12 } : { width };
  return (
    <>
      <div className={styles.note} style={{ top: HEAD + CARD / 2 + 10, ...headRoom }}>
        <p>{head}</p>
        {currentSnapshotId === null && (
          <Link to="/tables/$id/change" params={{ id }}>
            {t("files.notes.insert")}
          </Link>
        )}
      </div>
      {earlierBottom > EARLIER_TOP && (
        <>
          <h3 className={styles.note} style={{ top: EARLIER_TOP - 26 }}>
            {t("files.earlier")}
          </h3>
          <div className={styles.note} style={{ top: earlierBottom + 14, width }}>
            {!head && <p>{metadataOnlyText(text, tree.earlier[0], tree.earlier[1])}</p>}
            {moreEarlier > 0 && (
              <Button variant="link" onPress={onMoreEarlier}>
                {t("files.showEarlier", { count: moreEarlier })}
                <ChevronDown />
              </Button>
            )}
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

const COLUMNS = ["metadata", "list", "manifests", "files"] as const;

/** They follow their columns sideways, and stay at the top. */
export function Headings(props: { tree: Tree; layout: Layout; transform: ZoomTransform }) {
  const { tree, layout, transform } = props;
  const { t, format } = useText();
  const parts = [tree.added, tree.reused].flatMap((it) => [it.dataFiles, it.deleteFiles]);
  const files = parts.includes(null) ? null : parts.reduce<number>((sum, it) => sum + (it ?? 0), 0);
  const counts = { metadata: undefined, list: undefined, manifests: tree.list?.manifests, files };
  return (
    <div className={styles.headings}>
      {COLUMNS.map((name, index) => {
        const { x = 0, width = 0 } = layout.columns[index] ?? {};
        return (
          <h3
            key={name}
            style={{ left: transform.applyX(x), maxWidth: (width + 16) * transform.k }}
          >
            {t(`files.columns.${name}`)}{" "}
            {tree.list && counts[name] !== undefined && (
              <Caption>{format.count(counts[name])}</Caption>
            )}
          </h3>
        );
      })}
    </div>
  );
}

export function Legend({ tree }: { tree: Tree }) {
  const { t } = useText();
  const name = versionLabel(tree.metadata.path);
  return (
    <ul className={styles.legend}>
      <li data-state="added">
        {tree.isCommit ? t("files.addedBy", { name }) : t("files.states.added")}
      </li>
      <li data-state="reused">{t("files.states.reused")}</li>
      <li data-state="earlier">{t("files.states.earlier")}</li>
      <li data-state="selected">{t("files.pathToSelection")}</li>
    </ul>
  );
}
