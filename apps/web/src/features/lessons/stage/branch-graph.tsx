import type { Ref } from "@bergscope/core/shapes";
import { GitBranch, Tag } from "lucide-react";
import { useText } from "../../../i18n/text.ts";
import { Badge } from "../../../ui/badge.tsx";
import { ScrollArea } from "../../../ui/scroll-area.tsx";
import type { Branch } from "../engine/branches.ts";
import styles from "./branches.module.css";
import { graphOf } from "./graph.ts";

export const RefBadge = ({ name, type }: Pick<Ref, "name" | "type">) => (
  <Badge tone={name === "main" ? "accent" : "ok"} icon={type === "tag" ? Tag : GitBranch}>
    <code>{name}</code>
  </Badge>
);

/** The snapshots of every branch, each after its parent, under the names that point at it. */
export function BranchGraph({ branches, refs }: { branches: Branch[]; refs: Ref[] }) {
  const { t } = useText();
  const nodes = graphOf(branches);
  return (
    <ScrollArea className={styles.graph}>
      <ol aria-label={t("courses.snapshots")}>
        {nodes.map(({ snapshot, column, lane }) => {
          const parent = nodes.find((node) => node.snapshot.id === snapshot.parentId);
          return (
            <li
              key={snapshot.id}
              data-main={lane === 0}
              style={{ gridArea: `${lane + 1} / ${column + 1}` }}
            >
              {parent && (
                <i
                  data-forks={parent.lane < lane}
                  style={{ height: `${100 * (lane - parent.lane)}%` }}
                />
              )}
              <div className={styles.snapshot}>
                <strong>{t("common.snapshot", { number: snapshot.sequenceNumber })}</strong>
                <small>{t("lessons.appended", { count: snapshot.added.records ?? 0 })}</small>
                <p>
                  {refs.map(
                    (ref) =>
                      ref.snapshotId === snapshot.id && (
                        <RefBadge key={ref.name} name={ref.name} type={ref.type} />
                      ),
                  )}
                </p>
              </div>
            </li>
          );
        })}
      </ol>
    </ScrollArea>
  );
}
