import type { Erasure } from "@bergscope/core/shapes";
import { GitBranch, Tag } from "lucide-react";
import { useText } from "../../../i18n/text.ts";
import { Badge } from "../../../ui/badge.tsx";
import styles from "./erasure.module.css";

/** The snapshots, branches and tags that keep the files alive. */
export function Keepers({ plan: { snapshotIds, refs, checked } }: { plan: Erasure }) {
  const { t, format } = useText();
  if (!snapshotIds.length) return null;
  const counts = { kept: format.count(snapshotIds.length), count: checked.snapshots };
  return (
    <div className={styles.keepers}>
      <span>{t("erasure.keptBy", counts)}</span>
      <ul aria-label={t("erasure.refs")}>
        {refs.map(({ name, type, through }) => (
          <li key={name}>
            <Badge
              tone={through === "head" ? "warn" : "neutral"}
              icon={type === "tag" ? Tag : GitBranch}
            >
              {t(`erasure.keeper.${through === "head" ? type : "history"}`, { name })}
            </Badge>
          </li>
        ))}
      </ul>
    </div>
  );
}
