import type { AddedSnapshot } from "@bergscope/core/shapes";
import { GitBranch } from "lucide-react";
import { useSnapshots } from "../../../api/snapshots.ts";
import { operationWord } from "../../../i18n/operation.ts";
import { useText } from "../../../i18n/text.ts";
import { useTable } from "../../../table/current-table.ts";
import { Badge } from "../../../ui/badge.tsx";
import { Button } from "../../../ui/button.tsx";
import { Caption } from "../../../ui/toolbar.tsx";
import { usePages } from "../../../ui/use-pages.tsx";
import { useNavigation } from "../navigation.ts";
import styles from "./inspector.module.css";
import { Section } from "./parts.tsx";

/** The snapshots of one commit. The tree draws one at a time, so each that is retained leads to its own. */
export function AddedSnapshots({ snapshots }: { snapshots: readonly AddedSnapshot[] }) {
  const text = useText();
  const { goTo } = useNavigation();
  const retained = useSnapshots(useTable()).data;
  const { start, end, pager } = usePages(snapshots.length);
  return (
    <Section title={text.t("files.inspector.snapshots")}>
      <ul className={styles.list}>
        {snapshots.slice(start, end).map(({ id, operation, branches }) => (
          <li key={id}>
            {retained?.some((each) => each.id === id) ? (
              <Button variant="link" onPress={() => goTo({ snapshot: id })}>
                <code>{id}</code>
              </Button>
            ) : (
              <code>{id}</code>
            )}
            <Caption>{operationWord(text, operation)}</Caption>
            {branches.map((name) => (
              <Badge key={name} icon={GitBranch}>
                {name}
              </Badge>
            ))}
          </li>
        ))}
      </ul>
      {pager}
    </Section>
  );
}
