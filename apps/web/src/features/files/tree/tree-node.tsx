import type { Version } from "@bergscope/core/shapes";
import { ChevronRight } from "lucide-react";
import { memo } from "react";
import { useProblemText } from "../../../i18n/problem.ts";
import { useText } from "../../../i18n/text.ts";
import { Badge } from "../../../ui/badge.tsx";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { faceOf } from "./face.ts";
import type { Placed } from "./layout.ts";
import styles from "./tree.module.css";

interface TreeNodeProps {
  placed: Placed;
  versions: Version[];
  isSelected: boolean;
  /** Whether Tab leads here. The arrow keys lead to the others. */
  isTabStop: boolean;
  /** For a node that stands in a list, and not at its place in the layout. */
  onPress?: (placed: Placed, element: Element) => void;
}

export const TreeNode = memo(function TreeNode(props: TreeNodeProps) {
  const { placed, versions, isSelected, isTabStop, onPress } = props;
  const text = useText();
  const problemText = useProblemText();
  const { key, kind, state, x, y, width, height } = placed;
  const node = "node" in placed ? placed.node : undefined;
  const hint = kind === "dropped" ? text.t("files.unlistedHint") : undefined;
  const face = faceOf(text, placed, versions);
  return (
    <button
      type="button"
      tabIndex={isTabStop ? 0 : -1}
      title={node?.problem ? problemText(node.problem) : (node?.path ?? hint)}
      aria-current={isSelected || undefined}
      aria-haspopup={kind.startsWith("more") ? "dialog" : undefined}
      data-key={key}
      data-kind={kind}
      data-state={face.look}
      className={styles.node}
      style={onPress ? undefined : { translate: `${x}px ${y}px`, width, height }}
      onClick={onPress && (({ currentTarget }) => onPress(placed, currentTarget))}
    >
      <span className={styles.line}>
        {face.icon && <face.icon size={10} strokeWidth={3.5} />}
        {node ? <code>{face.name}</code> : <strong>{face.name}</strong>}
        {face.aside && <small>{face.aside}</small>}
        {!node && <ChevronRight size={12} />}
      </span>
      {face.caption && (
        <small className={styles.line}>
          <span>{face.caption}</span>
          {face.badge && <Badge>{face.badge}</Badge>}
          {face.fieldId !== undefined && <FieldChip id={face.fieldId} />}
        </small>
      )}
      {node && <span className="visually-hidden">{text.t(`files.states.${state}`)}</span>}
    </button>
  );
});
