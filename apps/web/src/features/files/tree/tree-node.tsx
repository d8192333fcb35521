import type { ManifestNode, MetadataNode } from "@bergscope/core/shapes";
import { ChevronRight, CircleAlert, Minus, Plus } from "lucide-react";
import { memo, type ReactNode } from "react";
import { useProblemText } from "../../../i18n/problem.ts";
import { type Text, useText } from "../../../i18n/text.ts";
import { Badge } from "../../../ui/badge.tsx";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { causeWord, contentWord, operationWord, shortName } from "../names.ts";
import { useNavigation, versionAt } from "../navigation.ts";
import { hasCaption, type Placed } from "./layout.ts";
import styles from "./tree.module.css";

const CHARACTER = 6.6;
const ICONS = { added: Plus, removed: Minus, reused: undefined, earlier: undefined };

type Stored = Extract<Placed, { node: unknown }>;

export const filesText = ({ t }: Text, { content }: ManifestNode, count: number | null) =>
  count === null
    ? t("files.someFiles")
    : t(content === "data" ? "common.dataFiles" : "common.deleteFiles", { count });

function MetadataCaption({ node: { path, schemaId, differences } }: { node: MetadataNode }) {
  const text = useText();
  const operation = versionAt(useNavigation().versions, path)?.operation;
  const schema = text.t("files.schema", { id: schemaId ?? "–" });
  const [first] = differences;
  if (!first)
    return <span>{operation ? `${operationWord(text, operation)} · ${schema}` : schema}</span>;
  const word = text.t(`common.differences.${first.kind}`).toLowerCase();
  return differences.length > 1 ? (
    <span>{`${schema} · ${text.t("files.changes", { count: differences.length })}`}</span>
  ) : (
    <>
      <span>{word.length > 8 ? word : `${schema} · ${word}`}</span>
      <FieldChip id={first.fieldId} />
    </>
  );
}

function captionOf(text: Text, placed: Stored): ReactNode {
  const { t } = text;
  const { problem, expired } = placed.node;
  if (problem || expired)
    return <span>{problem ? causeWord(text, problem) : t("files.expired")}</span>;
  switch (placed.kind) {
    case "metadata":
      return <MetadataCaption node={placed.node} />;
    case "list": {
      const { sequenceNumber: number, manifests } = placed.node;
      const count = t("files.manifestsShort", { count: manifests ?? 0 });
      return <span>{number ? `${t("files.snapshot", { number })} · ${count}` : count}</span>;
    }
    case "manifest": {
      const { schemaId, listed, liveFiles } = placed.node;
      const isEmptied = liveFiles === 0 && listed?.count;
      return (
        <>
          <span>
            {isEmptied
              ? t("files.removedFiles", { count: listed.count })
              : filesText(text, placed.node, liveFiles ?? listed?.count ?? null)}
          </span>
          <Badge>{t("files.schema", { id: schemaId ?? "–" })}</Badge>
        </>
      );
    }
    case "file": {
      const counted = t("common.rows", { count: placed.node.records });
      return (
        hasCaption(placed.node) && <span>{`${contentWord(text, placed.node)} · ${counted}`}</span>
      );
    }
  }
}

function StoredContent({ placed }: { placed: Stored }) {
  const text = useText();
  const { node, state, width } = placed;
  const Icon = node.problem ? CircleAlert : node.expired ? undefined : ICONS[state];
  const caption = captionOf(text, placed);
  const size = placed.kind === "file" && !caption && text.format.bytes(placed.node.bytes);
  const room = width - 18 - (Icon ? 14 : 0) - (size ? size.length * 6.4 + 6 : 0);
  const isInline = placed.kind === "list" && placed.node.inline;
  return (
    <>
      <span className={styles.line}>
        {Icon && <Icon size={10} strokeWidth={3.5} />}
        <code>
          {isInline ? text.t("files.inline") : shortName(node.path, Math.floor(room / CHARACTER))}
        </code>
        {size && <small>{size}</small>}
      </span>
      {caption && <small className={styles.line}>{caption}</small>}
      <span className="visually-hidden">{text.t(`files.states.${state}`)}</span>
    </>
  );
}

function moreOf(text: Text, placed: Exclude<Placed, Stored>): [string, string | false] {
  const { t, format } = text;
  if (placed.kind === "more-manifests") {
    const { count, branches, schemaId: id } = placed.group;
    return [
      t("files.more", { count: count - branches.length }),
      id !== null && t("files.schema", { id }),
    ];
  }
  const { manifest, shown } = placed;
  const { listed, liveFiles } = manifest;
  const count = listed ? listed.count - shown.length : liveFiles;
  const bytes = listed && shown.reduce((rest, file) => rest - file.bytes, listed.bytes);
  return [
    shown.length && count ? t("files.more", { count }) : filesText(text, manifest, count),
    bytes !== null && format.bytes(bytes),
  ];
}

interface TreeNodeProps {
  placed: Placed;
  isSelected: boolean;
  /** Whether Tab leads here. The arrow keys lead to the others. */
  isTabStop: boolean;
}

export const TreeNode = memo(function TreeNode({ placed, isSelected, isTabStop }: TreeNodeProps) {
  const text = useText();
  const problemText = useProblemText();
  const { key, kind, state, x, y, width, height } = placed;
  const node = "node" in placed ? placed.node : undefined;
  const [more, detail] = "node" in placed ? [] : moreOf(text, placed);
  return (
    <button
      type="button"
      tabIndex={isTabStop ? 0 : -1}
      title={node?.problem ? problemText(node.problem) : node?.path}
      aria-current={isSelected || undefined}
      aria-haspopup={node ? undefined : "dialog"}
      data-key={key}
      data-kind={kind}
      data-state={node?.problem ? "damaged" : node?.expired ? "expired" : state}
      className={styles.node}
      style={{ translate: `${x}px ${y}px`, width, height }}
    >
      {"node" in placed ? (
        <StoredContent placed={placed} />
      ) : (
        <span className={styles.line}>
          <strong>{more}</strong>
          {detail && <small>{detail}</small>}
          <ChevronRight size={12} />
        </span>
      )}
    </button>
  );
});
