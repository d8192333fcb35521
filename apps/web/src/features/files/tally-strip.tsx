import type { Tree } from "@bergscope/core/shapes";
import { Minus, Plus } from "lucide-react";
import { useText } from "../../i18n/text.ts";
import { CommitDiffLink } from "../../table/commit-diff-link.tsx";
import { Badge } from "../../ui/badge.tsx";
import { Segmented } from "../../ui/segmented.tsx";
import styles from "./files-view.module.css";
import { talliedStates, tallyText } from "./names.ts";

const BADGES = { added: { tone: "ok", icon: Plus }, reused: {}, removed: { icon: Minus } } as const;

interface TallyStripProps {
  tree: Tree;
  isAddedOnly: boolean;
  onShow: (isAddedOnly: boolean) => void;
}

/** What the commit added, against what it reused and removed. */
export function TallyStrip({ tree, isAddedOnly, onShow }: TallyStripProps) {
  const text = useText();
  const { t } = text;
  const { list, baseSnapshotId } = tree;
  return (
    <div className={styles.strip}>
      <ul aria-label={t("files.tally")}>
        {talliedStates(tree).map((state) => (
          <li key={state}>
            <Badge {...BADGES[state]}>{t(`files.states.${state}`)}</Badge>
            <span>{tallyText(text, tree[state])}</span>
          </li>
        ))}
      </ul>
      {list && (baseSnapshotId || (list.state === "added" && tree.added.manifestLists === 1)) && (
        <CommitDiffLink
          snapshotId={list.snapshotId}
          baseId={baseSnapshotId}
          className={styles.diffLink}
        />
      )}
      <Segmented
        label={t("files.show")}
        value={isAddedOnly ? "added" : "all"}
        options={[
          { id: "all", text: t("files.all") },
          { id: "added", text: t("files.states.added") },
        ]}
        onChange={(id) => onShow(id === "added")}
      />
    </div>
  );
}
