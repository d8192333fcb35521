import type { Ref as TableRef } from "@bergscope/core/shapes";
import { ChevronDown, EllipsisVertical, GitBranch, Settings2, Tag } from "lucide-react";
import { useText } from "../../../i18n/text.ts";
import { ViewLink } from "../../../table/view-link.tsx";
import { Badge } from "../../../ui/badge.tsx";
import { Button } from "../../../ui/button.tsx";
import { OperationGlyph } from "../../../ui/glyphs.tsx";
import { EVENT_ICONS } from "../timeline/axis-mark.tsx";
import { EventFacts, SnapshotFacts } from "../timeline/mark-facts.tsx";
import type { Entry, Fold } from "./entries.ts";
import { captionOf, foldCaption, foldTitle, titleOf } from "./entry-words.ts";
import styles from "./list.module.css";
import { type ListView, StageChanges } from "./stage-changes.tsx";

function Glyph({ entry }: { entry: Entry }) {
  if (entry.kind === "stage") return <OperationGlyph operation="schema" />;
  if (entry.kind === "snapshot") return <OperationGlyph operation={entry.snapshot.operation} />;
  const Icon = entry.kind === "event" ? EVENT_ICONS[entry.event.kind] : Settings2;
  return <Icon size={13} />;
}

interface EntryProps extends ListView {
  entry: Entry;
}

function Details({ entry, history, selection, onColumns }: EntryProps & { onColumns: () => void }) {
  const { t } = useText();
  if (entry.kind === "snapshot")
    return <SnapshotFacts history={history} snapshot={entry.snapshot} />;
  if (entry.kind === "event") return <EventFacts history={history} event={entry.event} />;
  const index = entry.kind === "stage" ? entry.index : undefined;
  // The first schema has none before it.
  const pair = index !== undefined && { a: Math.max(index - 1, 0), b: Math.max(index, 1) };
  const other = pair && history.stages[pair.a === index ? pair.b : pair.a];
  return (
    <p>
      {pair && other && (
        <Button onPress={() => selection.compare(pair)}>
          {t("history.list.compare", { id: other.schemaId })}
        </Button>
      )}
      {index === 0 && <Button onPress={onColumns}>{t("history.list.showColumns")}</Button>}
      {entry.version && (
        <ViewLink view="files" search={{ version: entry.version.name }}>
          {t("history.links.files")}
        </ViewLink>
      )}
    </p>
  );
}

interface EntryRowProps extends EntryProps {
  refs: readonly TableRef[];
  isOpen: boolean;
  onToggle: () => void;
  onColumns: () => void;
}

export function EntryRow({ refs, isOpen, onToggle, ...props }: EntryRowProps) {
  const { entry, history } = props;
  const text = useText();
  return (
    <div className={styles.entry} data-kind={entry.kind} data-open={isOpen || undefined}>
      <button type="button" aria-expanded={isOpen} className={styles.line} onClick={onToggle}>
        <span className={styles.glyph}>
          <Glyph entry={entry} />
        </span>
        <span className={styles.title}>
          {titleOf(text, entry)}{" "}
          {refs.map(({ name, type }) => (
            <Badge key={name} icon={type === "tag" ? Tag : GitBranch}>
              {name}
            </Badge>
          ))}
        </span>{" "}
        <code>{entry.version?.number}</code> <small>{captionOf(text, history, entry)}</small>
      </button>
      {entry.kind === "stage" && entry.index > 0 && <StageChanges {...props} index={entry.index} />}
      {isOpen && (
        <div className={styles.details}>
          <Details {...props} />
        </div>
      )}
    </div>
  );
}

export function FoldRow({ fold, onOpen }: { fold: Fold; onOpen: () => void }) {
  const text = useText();
  return (
    <div className={styles.entry} data-kind="fold">
      <button type="button" className={styles.line} onClick={onOpen}>
        <span className={styles.glyph}>
          <EllipsisVertical size={14} />
        </span>
        <span className={styles.title}>{foldTitle(text, fold)}</span> <ChevronDown size={14} />
        <small>{foldCaption(text, fold)}</small>
      </button>
    </div>
  );
}
