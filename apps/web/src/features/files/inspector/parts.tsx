import type { InspectionOf } from "@bergscope/core/shapes";
import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { NodeAddress } from "../../../api/tree.ts";
import { useText } from "../../../i18n/text.ts";
import { versionThatAdded } from "../../../lib/added-snapshots.ts";
import { Button } from "../../../ui/button.tsx";
import { shortName } from "../names.ts";
import { useNavigation, versionLabel } from "../navigation.ts";
import styles from "./inspector.module.css";

interface SectionProps {
  title: string;
  /** What sits at the right of the title. */
  end?: ReactNode;
  /** Without padding, for code and grids. */
  flush?: boolean;
  children: ReactNode;
}

export function Section({ title, end, flush, children }: SectionProps) {
  const [isOpen, setOpen] = useState(true);
  return (
    <section aria-label={title} className={styles.section}>
      <header>
        <h3>
          <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            <ChevronRight size={12} />
            {title}
          </button>
        </h3>
        {end}
      </header>
      {isOpen && <div className={flush ? undefined : styles.body}>{children}</div>}
    </section>
  );
}

/** Terms with their values. One whose value is false or absent is left out. */
export function Facts({ facts }: { facts: [term: string, value: ReactNode][] }) {
  const { t } = useText();
  return (
    <Section title={t("files.inspector.decoded")}>
      <dl className={styles.facts}>
        {facts.map(
          ([term, value]) =>
            (value || value === 0) && (
              <div key={term}>
                <dt>{term}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
    </Section>
  );
}

export function NodeLink({ to }: { to: NodeAddress }) {
  const { select } = useNavigation();
  return (
    <Button variant="link" onPress={() => select(to)}>
      <code title={to.path}>{shortName(to.path, 24)}</code>
    </Button>
  );
}

/** The snapshot that added a file, and the version that added that, or else first had it as current. */
export function AddedBy({ snapshotId, sequenceNumber: number }: InspectionOf<"file">["addedBy"]) {
  const { t, rich } = useText();
  const { versions, goTo } = useNavigation();
  const version =
    versionThatAdded(versions, snapshotId) ??
    (snapshotId && versions.find((each) => each.snapshotId === snapshotId));
  const snapshot = t("files.snapshot", { number: number || (snapshotId ?? "–") });
  if (!version) return snapshot;
  const link = (
    <Button variant="link" onPress={() => goTo({ version: version.name })}>
      <code>{versionLabel(version.name)}</code>
    </Button>
  );
  return rich("files.inspector.inVersion", { snapshot, version: link });
}
