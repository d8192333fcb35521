import type { History, Ref, TableEvent } from "@bergscope/core/shapes";
import { ArrowDownAZ, Columns3, GitBranch, Tag, Undo2 } from "lucide-react";
import { Button } from "react-aria-components";
import { operationWord } from "../../../i18n/operation.ts";
import { useText } from "../../../i18n/text.ts";
import { snapshotNumber } from "../../../lib/snapshot-number.ts";
import { OperationGlyph } from "../../../ui/glyphs.tsx";
import { Popover, PopoverTrigger } from "../../../ui/popover.tsx";
import { fileChanges } from "../wording.ts";
import styles from "./axis.module.css";
import { EventFacts, SnapshotFacts } from "./mark-facts.tsx";
import type { Mark } from "./marks.ts";

export const EVENT_ICONS = { rollback: Undo2, spec: Columns3, sort: ArrowDownAZ };

/** Above the axis: the refs that point here, else an event that lies in a bin. */
export function Flag({ refs, event }: { refs: Ref[]; event?: TableEvent }) {
  const [first] = refs;
  const refIcon = first?.type === "tag" ? Tag : GitBranch;
  const Icon = first ? refIcon : event && EVENT_ICONS[event.kind];
  if (!Icon) return null;
  return (
    <span className={styles.ref} title={refs.map(({ name }) => name).join(", ")}>
      <Icon size={9} />
      <span className={styles.refName}>{first?.name}</span>
      {refs.length > 1 && `+${refs.length - 1}`}
    </span>
  );
}

interface AxisMarkProps {
  history: History;
  mark: Mark;
  /** Without labels, for lack of room. */
  isBare: boolean;
}

export function AxisMark({ history, mark, isBare }: AxisMarkProps) {
  const text = useText();
  const { t } = text;
  const { snapshot, event, refs = [], order } = mark;
  const Icon = event && EVENT_ICONS[event.kind];
  const name = event
    ? t(`history.events.${event.kind}`)
    : t("common.snapshot", { number: snapshotNumber(snapshot) });
  const word = event ? t(`history.axis.${event.kind}`) : operationWord(text, snapshot.operation);
  const changes = snapshot && fileChanges(text, snapshot);
  return (
    <PopoverTrigger>
      <Button
        data-first={order}
        data-last={order}
        data-off-main={snapshot?.onMain === false || undefined}
        className={isBare ? styles.bin : styles.mark}
      >
        <span className="visually-hidden">{name}</span>
        <Flag refs={refs} />
        <span className={styles.glyph}>
          {Icon ? <Icon size={13} /> : <OperationGlyph operation={snapshot?.operation ?? null} />}
        </span>
        <span className={isBare ? "visually-hidden" : undefined}>{word}</span>
        {!isBare && changes && <code>{changes}</code>}
      </Button>
      <Popover label={name} placement="bottom">
        <div className={styles.facts}>
          <h3>{name}</h3>
          {event ? (
            <EventFacts history={history} event={event} />
          ) : (
            <SnapshotFacts history={history} snapshot={snapshot} />
          )}
        </div>
      </Popover>
    </PopoverTrigger>
  );
}
