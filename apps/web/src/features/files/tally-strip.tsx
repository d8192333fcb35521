import type { Tally, Tree } from "@bergscope/core/shapes";
import { Minus, Plus } from "lucide-react";
import { type Text, useText } from "../../i18n/text.ts";
import { Badge } from "../../ui/badge.tsx";
import { Segmented } from "../../ui/segmented.tsx";
import styles from "./files-view.module.css";

const WORDS = [
  ["metadataFiles", "files.metadataFiles"],
  ["manifestLists", "files.manifestLists"],
  ["manifests", "files.manifests"],
  ["dataFiles", "common.dataFiles"],
  ["deleteFiles", "common.deleteFiles"],
] as const;

function tallyText({ t }: Text, tally: Tally): string {
  const parts = WORDS.flatMap(([name, key]) => (tally[name] ? t(key, { count: tally[name] }) : []));
  if (tally.dataFiles === null) parts.push(t("files.unknownFiles"));
  return parts.join(t("files.comma")) || t("files.nothing");
}

interface TallyStripProps {
  tree: Tree;
  isAddedOnly: boolean;
  onShow: (isAddedOnly: boolean) => void;
}

/** What the commit added, against what it reused and removed. */
export function TallyStrip({ tree, isAddedOnly, onShow }: TallyStripProps) {
  const text = useText();
  const { t } = text;
  const states = [
    { state: "added", tone: "ok", icon: Plus },
    { state: "reused" },
    ...(Object.values(tree.removed).some(Boolean)
      ? [{ state: "removed", icon: Minus } as const]
      : []),
  ] as const;
  return (
    <div className={styles.strip}>
      <ul aria-label={t("files.tally")}>
        {states.map(({ state, ...look }) => (
          <li key={state}>
            <Badge {...look}>{t(`files.states.${state}`)}</Badge>
            <span>{tallyText(text, tree[state])}</span>
          </li>
        ))}
      </ul>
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
