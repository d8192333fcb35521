import type { Inspection, Tree } from "@bergscope/core/shapes";
import {
  type KeyboardEvent,
  type SyntheticEvent,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
} from "react";
import type { NodeAddress } from "../../../api/tree.ts";
import { useText } from "../../../i18n/text.ts";
import { useSize } from "../../../lib/use-size.ts";
import { addressOf, useNavigation } from "../navigation.ts";
import { Annotations, type EarlierControl, Headings } from "./annotations.tsx";
import { edgesOf, neighbourOf } from "./edges.ts";
import type { Box } from "./layout.ts";
import styles from "./tree.module.css";
import { TreeNode } from "./tree-node.tsx";
import { TreeToolbar, ZoomButtons } from "./tree-toolbar.tsx";
import { MARGIN, TOP, useCamera } from "./use-camera.ts";
import { type AtMoment, currentOf, useLayout } from "./use-layout.ts";
import { useNodePress } from "./use-node-press.tsx";

/** Room for one manifest with its files. */
const LEAST_IN_VIEW = 130;

export interface TreeProps extends EarlierControl {
  tree: AtMoment<Tree>;
  address: NodeAddress | undefined;
  /** Follows `address`, once it has loaded. */
  selected: AtMoment<Inspection> | undefined;
  isAddedOnly: boolean;
  isStale: boolean;
}

export function TreeCanvas(props: TreeProps) {
  const { tree, address, selected, isAddedOnly, isStale, ...earlier } = props;
  const { t } = useText();
  const { select, versions } = useNavigation();
  const viewport = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(viewport);
  const { transform, camera } = useCamera(viewport, width);
  const room = { width: width - 2 * MARGIN, slack: height - TOP - LEAST_IN_VIEW, isAddedOnly };
  const { layout, groups } = useLayout(tree, selected, room);
  const { press, moreList } = useNodePress();

  const current = currentOf(layout, address, selected);
  const currentKey = current?.key;
  const edges = useMemo(() => edgesOf(layout, currentKey), [layout, currentKey]);

  const revealCurrent = useEffectEvent(() => current && camera.reveal(current));
  useEffect(() => {
    if (currentKey && width) revealCurrent();
  }, [currentKey, width]);

  // A smaller tree may lie wholly outside the view of a larger one.
  const keepInView = useEffectEvent(() => {
    const [head] = layout.nodes;
    if (head && transform.applyY(layout.height) < TOP + LEAST_IN_VIEW) camera.reveal(head);
  });
  useEffect(() => {
    if (tree.at) keepInView();
  }, [tree.at]);

  function nodeAt({ target }: SyntheticEvent) {
    const element = target instanceof Element ? target.closest<HTMLElement>("[data-key]") : null;
    const placed = layout.nodes.find(({ key }) => key === element?.dataset.key);
    return element && placed ? { element, placed } : undefined;
  }

  function boxOf(element: Element): Box {
    const { left, top, width, height } = element.getBoundingClientRect();
    const origin = viewport.current?.getBoundingClientRect() ?? { left, top };
    const [x, y] = transform.invert([left - origin.left, top - origin.top]);
    return { x, y, width: width / transform.k, height: height / transform.k };
  }

  function onClick(event: SyntheticEvent) {
    const { element, placed } = nodeAt(event) ?? {};
    if (element && placed) press(placed, element);
  }

  function onKeyDown(event: KeyboardEvent) {
    const from = nodeAt(event)?.placed;
    if (!from || !event.key.startsWith("Arrow") || event.altKey || event.metaKey) return;
    event.preventDefault();
    const to = neighbourOf(layout.nodes, from, event.key);
    if (!to) return;
    viewport.current?.querySelector<HTMLElement>(`[data-key="${CSS.escape(to.key)}"]`)?.focus();
    camera.reveal(to);
    if ("node" in to) select(addressOf(to.node), { replace: true });
  }

  return (
    <>
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be sized as a viewport */}
      <div
        ref={viewport}
        role="group"
        aria-label={t("files.tree")}
        aria-busy={isStale}
        data-pans
        className={styles.viewport}
        onClick={onClick}
        onKeyDown={onKeyDown}
        onFocus={({ target }) => target.matches(":focus-visible") && camera.reveal(boxOf(target))}
      >
        {width > 0 && (
          <div
            className={styles.world}
            style={{ translate: `${transform.x}px ${transform.y}px`, scale: String(transform.k) }}
          >
            <Annotations tree={tree} layout={layout} {...earlier} />
            <svg aria-hidden="true" className={styles.edges}>
              {edges.map(({ key, d, state }) => (
                <path key={key} d={d} data-state={state} />
              ))}
            </svg>
            {layout.nodes.map((placed) => (
              <TreeNode
                key={placed.key}
                placed={placed}
                versions={versions}
                isSelected={placed === current}
                isTabStop={placed === (current ?? layout.nodes[0])}
              />
            ))}
          </div>
        )}
        <Headings tree={tree} layout={layout} transform={transform} />
      </div>
      {moreList}
      <TreeToolbar {...{ tree, groups, isAddedOnly }} selected={currentKey}>
        <ZoomButtons camera={camera} layout={layout} />
      </TreeToolbar>
    </>
  );
}
