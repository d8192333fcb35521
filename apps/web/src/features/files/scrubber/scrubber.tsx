import type { Version } from "@bergscope/core/shapes";
import { ChevronLeft, ChevronRight, GitBranch } from "lucide-react";
import { type KeyboardEvent, type PointerEvent, useMemo, useRef } from "react";
import { operationWord } from "../../../i18n/operation.ts";
import { useText } from "../../../i18n/text.ts";
import { namedBranches } from "../../../lib/added-snapshots.ts";
import { useShortcut } from "../../../lib/keyboard.ts";
import { useSize } from "../../../lib/use-size.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { OperationGlyph } from "../../../ui/glyphs.tsx";
import { SearchSelect } from "../../../ui/search-select.tsx";
import { Toolbar } from "../../../ui/toolbar.tsx";
import { keyStep } from "../key-step.ts";
import { commitPhrase } from "../names.ts";
import { useNavigation, versionLabel } from "../navigation.ts";
import { changesSchema, layoutMarks } from "./marks.ts";
import styles from "./scrubber.module.css";

const LEAST_DRAG = 12;
const DATA_OPERATIONS = ["append", "delete", "overwrite", "replace"];

function Glyph({ version }: { version: Version }) {
  if (changesSchema(version)) return <OperationGlyph operation="schema" />;
  const { operation } = version;
  return DATA_OPERATIONS.includes(operation) ? <OperationGlyph operation={operation} /> : <i />;
}

/** There is room for one word. The glyph already tells the operation, so a branch goes first. */
function Word({ version }: { version: Version }) {
  const text = useText();
  const [branch] = namedBranches(version).filter((name) => name !== "main");
  const count = version.snapshots.length;
  if (!branch && count < 2) return operationWord(text, version.operation);
  if (!branch) return text.t("files.facts.snapshots", { count });
  return (
    <>
      <GitBranch size={10} /> {branch}
    </>
  );
}

interface ScrubberProps {
  /** Among the versions; -1 if none of them is on view. */
  index: number;
  isLoading: boolean;
  /** Follows an older log, if there is one. */
  onOlder?: () => void;
}

export function Scrubber({ index, isLoading, onOlder }: ScrubberProps) {
  const text = useText();
  const { t, format } = text;
  const { versions, goTo, moment } = useNavigation();
  const track = useRef<HTMLDivElement>(null);
  const { width } = useSize(track);
  const layout = useMemo(() => layoutMarks(versions, width), [versions, width]);
  const options = useMemo(
    () =>
      versions.toReversed().map((version) => ({
        id: version.name,
        text: `${versionLabel(version.name)} · ${commitPhrase(text, version)} · ${text.format.instant(version.timestampMs)}`,
      })),
    [versions, text],
  );
  const [last, current] = [versions.length - 1, versions[index]];

  function go(to: number, replace = false) {
    const target = versions[Math.max(0, Math.min(to, last))];
    if (target && target !== current) goTo({ version: target.name }, { replace });
  }
  useShortcut("arrowleft", () => go(index - 1));
  useShortcut("arrowright", () => go(index + 1));

  function onKeyDown(event: KeyboardEvent) {
    const step = keyStep(event.key);
    if (!step) return;
    event.preventDefault();
    // On a slider, up means more.
    go(Number.isFinite(step) ? index - step : step);
  }

  // A whole drag is one step of the browser's history.
  const hasMoved = useRef(false);
  // A finger may be about to scroll, so it chooses nothing until it lifts or moves sideways.
  const touchedAt = useRef<number>(undefined);
  function drag({ currentTarget, clientX, pointerId }: PointerEvent) {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const to = layout.indexAt(clientX - currentTarget.getBoundingClientRect().left);
    go(to, hasMoved.current);
    hasMoved.current ||= to !== index;
  }

  const position = { number: format.count(index + 1), total: format.count(versions.length) };
  const isNotable = current && (current.snapshots.length > 1 || namedBranches(current).length > 0);
  const notable = isNotable ? [commitPhrase(text, current)] : [];
  const marks = layout.marks.filter((mark) => mark.index !== index);
  if (current) marks.push({ index, x: layout.xOf(index) });
  return (
    <div className={styles.scrubber}>
      <Toolbar
        className={styles.bar}
        title={t("files.version")}
        caption={
          isLoading
            ? t("common.loading")
            : current &&
              [
                t("files.position", { ...position, time: format.time(current.timestampMs) }),
                ...notable,
              ].join(" · ")
        }
        end={
          <>
            {onOlder && <Button onPress={onOlder}>{t("files.older")}</Button>}
            {!layout.isLabelled && (
              <SearchSelect
                label={t("files.version")}
                options={options}
                value={current?.name ?? ""}
                width={340}
                onChange={(version) => goTo({ version })}
              >
                {t("files.goTo")}
              </SearchSelect>
            )}
            <IconButton
              variant="outline"
              icon={ChevronLeft}
              label={t("files.previous")}
              isDisabled={index <= 0}
              onPress={() => go(index - 1)}
            />
            <IconButton
              variant="outline"
              icon={ChevronRight}
              label={t("files.next")}
              isDisabled={index === last}
              onPress={() => go(index + 1)}
            />
            <Button isDisabled={!moment.version && !moment.snapshot} onPress={() => goTo({})}>
              {t("files.latest")}
            </Button>
          </>
        }
      />
      <div
        ref={track}
        role="slider"
        tabIndex={0}
        aria-label={t("files.version")}
        aria-valuemin={1}
        aria-valuemax={versions.length}
        aria-valuenow={Math.max(index + 1, 1)}
        aria-valuetext={options[last - index]?.text}
        className={styles.track}
        onKeyDown={onKeyDown}
        onPointerMove={(event) => {
          if (Math.abs(event.clientX - (touchedAt.current ?? Infinity)) < LEAST_DRAG) return;
          touchedAt.current = undefined;
          drag(event);
        }}
        onPointerUp={(event) => touchedAt.current === undefined || drag(event)}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          hasMoved.current = false;
          touchedAt.current = event.pointerType === "touch" ? event.clientX : undefined;
          if (touchedAt.current === undefined) drag(event);
        }}
      >
        {[last, index].map((to, layer) => (
          <hr
            key={layer ? "past" : "all"}
            data-past={layer === 1}
            style={{ left: layout.xOf(0), width: layout.xOf(to) - layout.xOf(0) }}
          />
        ))}
        {layout.bars.map(({ index: first, x, height }) => (
          <b key={first} data-past={first < index} style={{ left: x, height: height * 28 }} />
        ))}
        {marks.map(({ index: at, x }) => {
          const version = versions[at];
          const room =
            at === index ? Math.max(Math.min(layout.step, 80), 54) : Math.max(layout.step, 20);
          const isNamed = layout.isLabelled || at === index;
          return (
            version && (
              <div
                key={version.name}
                title={options[last - at]?.text}
                data-current={at === index}
                data-gone={!version.retained}
                className={styles.mark}
                style={{ left: x - room / 2, width: room }}
              >
                <code>{isNamed && versionLabel(version.name)}</code>
                <span className={styles.glyph}>
                  <Glyph version={version} />
                </span>
                <span>{isNamed && <Word version={version} />}</span>
              </div>
            )
          );
        })}
      </div>
    </div>
  );
}
