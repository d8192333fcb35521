import { useText } from "../../../i18n/text.ts";
import { Caption } from "../../../ui/toolbar.tsx";
import { useNavigation } from "../navigation.ts";
import { EarlierNote, HeadNote } from "./annotations.tsx";
import { NARROWEST, type Placed } from "./layout.ts";
import { headingsOf } from "./notes.ts";
import styles from "./tree.module.css";
import type { TreeProps } from "./tree-canvas.tsx";
import { TreeNode } from "./tree-node.tsx";
import { TreeToolbar } from "./tree-toolbar.tsx";
import { currentOf, useLayout } from "./use-layout.ts";
import { useNodePress } from "./use-node-press.tsx";

/** The tree on a phone: each file below the one that points to it. */
export function StackedTree(props: TreeProps) {
  const { tree, address, selected, isAddedOnly, isStale } = props;
  const text = useText();
  const { t } = text;
  const { versions } = useNavigation();
  const { layout, groups } = useLayout(tree, selected, { width: NARROWEST, slack: 0, isAddedOnly });
  const { press, moreList } = useNodePress();
  const current = currentOf(layout, address, selected);
  const headings = headingsOf(text, tree);
  const { nodes, frame } = layout;
  const [head, ...earlier] = nodes.filter(({ kind }) => kind === "metadata");
  const keys = new Set(nodes.map(({ key }) => key));
  // "Added" leaves out a list that was reused, though the commit may have added files below it.
  const orphans = nodes.filter(
    ({ kind, parents: [key] }) => kind !== "metadata" && !keys.has(key ?? ""),
  );
  const firsts = layout.columns.map((column) => nodes.find(({ x }) => x === column.x));
  const firstReused = nodes.find(({ kind, state }) => kind === "manifest" && state === "reused");

  /** A list that versions share stands under each of them, and its manifests under the first. */
  function branch(level: readonly Placed[], depth: number, isOnView: boolean) {
    const { name, count } = headings[depth] ?? {};
    const below = (parent: Placed) =>
      nodes.filter(
        ({ kind, parents }) =>
          parents.includes(parent.key) && (isOnView || kind === "list" || kind === "dropped"),
      );
    return (
      level.length > 0 && (
        <ul aria-label={name}>
          {level.map((placed) => (
            <li key={placed.key} data-state={placed.state}>
              {placed === firsts[depth] && isOnView && (
                <p>
                  {name} {depth === 2 && count && <Caption>{count}</Caption>}
                </p>
              )}
              {frame && placed === firstReused && (
                <p>{t("files.sameManifests", { count: tree.reused.manifests ?? 0 })}</p>
              )}
              <TreeNode
                {...{ placed, versions }}
                isSelected={placed === current}
                isTabStop
                onPress={press}
              />
              {branch(below(placed), depth + 1, isOnView)}
            </li>
          ))}
        </ul>
      )
    );
  }

  return (
    <>
      <section aria-label={t("files.tree")} aria-busy={isStale} className={styles.stack}>
        <div className={styles.note}>
          <HeadNote tree={tree} />
        </div>
        {branch(head ? [head] : [], 0, true)}
        {branch(orphans, 2, true)}
        {earlier.length > 0 && (
          <>
            <h3>{t("files.earlier")}</h3>
            {branch(earlier, 0, false)}
            <div className={styles.note}>
              <EarlierNote {...props} />
            </div>
          </>
        )}
      </section>
      {moreList}
      <TreeToolbar {...{ tree, groups, isAddedOnly }} selected={current?.key} />
    </>
  );
}
