import type { Tree, Version } from "@bergscope/core/shapes";
import { colour, Sheet, Words } from "../../../figure/parts.tsx";
import { useText } from "../../../i18n/text.ts";
import { talliedStates, tallyText } from "../names.ts";
import type { BranchGroup } from "../tree/branches.ts";
import { edgesOf } from "../tree/edges.ts";
import { faceOf } from "../tree/face.ts";
import { EARLIER_TOP, layoutTree, WIDEST } from "../tree/layout.ts";
import { headingsOf, headText } from "../tree/notes.ts";
import { Card, NodeFigure } from "./node-figure.tsx";

const HEADINGS_HEIGHT = 40;
const DASHED = { stroke: colour("line"), strokeDasharray: "3 3" };
const STROKES = {
  reused: { stroke: colour("line") },
  added: { stroke: colour("ok"), strokeWidth: 1.75 },
  selected: { stroke: colour("accent"), strokeWidth: 2 },
  earlier: DASHED,
  removed: DASHED,
};

export interface ShownTree {
  tree: Tree;
  groups: BranchGroup[];
  isAddedOnly: boolean;
  /** A node's key. */
  selected: string | undefined;
}

/** The nodes that the page shows, whatever its width and zoom. */
export function TreeFigure(props: ShownTree & { title: string; versions: Version[] }) {
  const { title, tree, groups, versions, isAddedOnly, selected } = props;
  const text = useText();
  const { t } = text;
  const layout = layoutTree(tree, groups, { width: WIDEST, isAddedOnly });
  const { frame, width } = layout;
  const height = HEADINGS_HEIGHT + Math.max(...layout.nodes.map((it) => it.y + it.height)) + 30;
  const caption = talliedStates(tree)
    .map((state) =>
      t("files.stateTally", {
        state: t(`files.states.${state}`),
        tally: tallyText(text, tree[state]),
      }),
    )
    .join(" · ");
  const legend = (["added", "reused", "earlier"] as const).map((look) => ({
    text: t(`files.states.${look}`),
    sample: <Card look={look} x={-9} y={-6} width={18} height={13} />,
  }));
  const note = headText(text, tree);
  return (
    <Sheet {...{ title, caption, width, height, legend }} notes={note ? [note] : []}>
      {headingsOf(text, tree).map(({ name, count }, index) => (
        <Words key={name} x={layout.columns[index]?.x ?? 0} y={16} strong tone="text-2">
          {count ? `${name} · ${count}` : name}
        </Words>
      ))}
      <g transform={`translate(0 ${HEADINGS_HEIGHT})`}>
        {layout.earlierBottom > EARLIER_TOP && (
          <Words x={0} y={EARLIER_TOP - 16} strong tone="text-2">
            {t("files.earlier")}
          </Words>
        )}
        {frame && (
          <>
            <rect {...frame} {...DASHED} rx={8} fill={colour("bg-subtle")} />
            <Words
              x={frame.x + frame.width / 2}
              y={frame.y + frame.height + 13}
              anchor="middle"
              size={11}
              tone="text-3"
            >
              {t("files.sameManifests", { count: tree.reused.manifests ?? 0 })}
            </Words>
          </>
        )}
        {edgesOf(layout, selected).map(({ key, d, state }) => (
          <path key={key} d={d} fill="none" {...STROKES[state]} />
        ))}
        {layout.nodes.map((placed) => (
          <NodeFigure
            key={placed.key}
            placed={placed}
            face={faceOf(text, placed, versions)}
            isSelected={placed.key === selected}
          />
        ))}
      </g>
    </Sheet>
  );
}
