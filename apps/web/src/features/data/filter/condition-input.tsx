import {
  fixPunctuation,
  type Located,
  pathLabel,
  sparkPath,
  typeLabel,
} from "@bergscope/core/pure";
import type { Schema } from "@bergscope/core/shapes";
import { Funnel, X } from "lucide-react";
import {
  type KeyboardEvent,
  type Ref,
  useId,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { flushSync } from "react-dom";
import { ProblemText, useProblemText } from "../../../i18n/problem.ts";
import { useText } from "../../../i18n/text.ts";
import { isComposing } from "../../../lib/keyboard.ts";
import { useIsTouch } from "../../../lib/screen.ts";
import { errorMarks, refusedSpanOf, syntaxProblemOf } from "../../../sql-editor/marks.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { Notice } from "../../../ui/states.tsx";
import styles from "./condition-input.module.css";
import { ConditionText } from "./condition-text.tsx";
import { type Suggestions, suggestionsAt } from "./suggestions.ts";

/** Whether a request failed for its condition. The input says so, and nothing else needs to. */
export const isConditionError = (error: unknown): boolean =>
  Boolean(refusedSpanOf(error) ?? syntaxProblemOf(error));

interface ConditionInputProps {
  /** The condition that is applied. */
  value: string | undefined;
  /** Whose columns are offered. */
  schema: Schema;
  /** Of the request that was sent with `value`. Only a fault in the condition is shown. */
  error?: Error | null;
  /** With one, it is drawn small, to sit in a toolbar, and has a button only for touch. */
  placeholder?: string;
  onApply: (where: string | undefined) => void;
  ref?: Ref<HTMLInputElement | null>;
}

/** A Spark SQL condition on one line: a plain input over a coloured copy, so no editor is loaded. */
export function ConditionInput({
  value,
  schema,
  error,
  placeholder,
  onApply,
  ref,
}: ConditionInputProps) {
  const { t } = useText();
  const word = useProblemText();
  const id = useId();
  const isTouch = useIsTouch();
  const input = useRef<HTMLInputElement>(null);
  useImperativeHandle<HTMLInputElement | null, HTMLInputElement | null>(
    ref,
    () => input.current,
    [],
  );
  const copy = useRef<HTMLDivElement>(null);
  // An input drops line breaks. Spaces keep an error's offsets.
  const applied = (value ?? "").replace(/[\r\n]/g, " ");
  const [edit, setEdit] = useState({ of: value, text: applied });
  if (edit.of !== value) setEdit({ of: value, text: applied });
  const { text } = edit;
  const [offered, setOffered] = useState<Suggestions & { active: number }>();
  const failure = error && isConditionError(error) ? error : undefined;
  const [fault] = failure && text === applied ? errorMarks(applied, failure, word) : [];

  function follow() {
    copy.current?.scrollTo({ left: input.current?.scrollLeft });
  }
  useLayoutEffect(follow);

  function apply(next: string) {
    const where = next === applied ? value : next.trim() || undefined;
    setEdit({ of: value, text: where === value ? applied : (where ?? "") });
    setOffered(undefined);
    if (where !== value) onApply(where);
  }

  function offer({ value: typed, selectionStart }: HTMLInputElement, isAsked = false) {
    const found = suggestionsAt(typed, selectionStart ?? 0, schema, isAsked);
    // Nothing is chosen until an arrow is pressed, so that Enter applies what was typed.
    setOffered(found && { ...found, active: isAsked ? 0 : -1 });
  }

  function accept({ start, end }: Suggestions, { path }: Located) {
    const head = text.slice(0, start) + sparkPath(path);
    flushSync(() => setEdit({ of: value, text: head + text.slice(end) }));
    input.current?.setSelectionRange(head.length, head.length);
    setOffered(undefined);
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    const { key } = event;
    if (isComposing(event.nativeEvent) || event.shiftKey) return;
    const chosen = offered?.columns[key === "Tab" ? Math.max(offered.active, 0) : offered.active];
    if (offered && chosen && (key === "Tab" || key === "Enter")) accept(offered, chosen);
    else if (offered && (key === "ArrowDown" || key === "ArrowUp")) {
      const { active, columns } = offered;
      const next = key === "ArrowDown" ? active + 1 : Math.max(active, 0) - 1 + columns.length;
      setOffered({ ...offered, active: next % columns.length });
    } else if (key === "ArrowDown") offer(event.currentTarget, true);
    else if (key === "Enter") apply(text);
    else if (key === "Escape" && offered) setOffered(undefined);
    else if (key === "Escape") setEdit({ of: value, text: applied });
    else return setOffered((list) => (/^(Arrow|Home|End)/.test(key) ? undefined : list));
    event.preventDefault();
  }

  return (
    <div className={styles.bar} data-small={placeholder && true}>
      <div className={styles.box} data-invalid={Boolean(fault) || undefined}>
        <Funnel />
        <div className={styles.line}>
          <div ref={copy} aria-hidden className={styles.copy}>
            <ConditionText text={text} fault={fault} />
          </div>
          <input
            ref={input}
            role="combobox"
            aria-label={t("filter.condition")}
            aria-autocomplete="list"
            aria-expanded={Boolean(offered)}
            aria-controls={offered && `${id}list`}
            aria-activedescendant={offered && offered.active >= 0 ? id + offered.active : undefined}
            aria-invalid={Boolean(fault)}
            aria-describedby={failure && `${id}cause`}
            placeholder={placeholder ?? t("filter.placeholder")}
            autoComplete="off"
            autoCapitalize="off"
            autoCorrect="off"
            enterKeyHint="search"
            spellCheck={false}
            value={text}
            onChange={({ target }) => {
              setEdit({ of: value, text: target.value });
              offer(target);
            }}
            onKeyDown={onKeyDown}
            onScroll={follow}
            onClick={() => setOffered(undefined)}
            onBlur={() => setOffered(undefined)}
          />
          {offered && (
            <div
              id={`${id}list`}
              role="listbox"
              tabIndex={-1}
              aria-label={t("filter.columns")}
              className={styles.list}
              style={{ left: `min(${offered.start}ch, max(0px, 100% - 320px))` }}
              onMouseDown={(event) => event.preventDefault()}
            >
              {offered.columns.map((located, index) => (
                // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the input keeps the focus and takes the keys
                <div
                  key={located.field.id}
                  id={id + index}
                  ref={index === offered.active ? reveal : undefined}
                  role="option"
                  aria-selected={index === offered.active}
                  onClick={() => accept(offered, located)}
                >
                  <FieldChip id={located.field.id} />
                  <code>{pathLabel(located.path)}</code>
                  <code>{typeLabel(located.field.type)}</code>
                </div>
              ))}
            </div>
          )}
        </div>
        {(text || value) && (
          <IconButton icon={X} label={t("filter.clear")} onPress={() => apply("")} />
        )}
      </div>
      {(!placeholder || isTouch) && (
        <Button variant="primary" className={styles.apply} onPress={() => apply(text)}>
          {t("filter.apply")}
        </Button>
      )}
      {failure && (
        <div id={`${id}cause`} className={styles.cause}>
          <Notice
            tone="danger"
            action={
              syntaxProblemOf(failure)?.code === "sql_punctuation" && (
                <Button onPress={() => apply(fixPunctuation(text))}>
                  {t("change.sql.fixPunctuation")}
                </Button>
              )
            }
          >
            <ProblemText problem={failure} />
          </Notice>
        </div>
      )}
    </div>
  );
}

const reveal = (option: HTMLElement | null) => void option?.scrollIntoView({ block: "nearest" });
