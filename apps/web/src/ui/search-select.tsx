import { useVirtualizer } from "@tanstack/react-virtual";
import { ChevronDown } from "lucide-react";
import {
  type KeyboardEvent,
  useCallback,
  useEffect,
  useId,
  useMemo,
  useRef,
  useState,
} from "react";
import { useText } from "../i18n/text.ts";
import { cx } from "../lib/class-names.ts";
import { isComposing } from "../lib/keyboard.ts";
import { useIsPhone, useIsTouch } from "../lib/screen.ts";
import { Button } from "./button.tsx";
import styles from "./option.module.css";
import { OptionContent } from "./option.tsx";
import { Popover, PopoverTrigger } from "./popover.tsx";
import { SearchInput } from "./search-input.tsx";
import type { SelectProps } from "./select.tsx";

const ROW_HEIGHT = 28;
/** For a finger, or for two lines. */
const TALL_ROW_HEIGHT = 44;
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 };

interface SearchSelectProps<Id extends string> extends SelectProps<Id> {
  placeholder?: string;
  /** Of the list, in pixels. */
  width?: number;
}

/** A Select for thousands of options: searchable, and only the visible ones are drawn. */
export function SearchSelect<Id extends string>(props: SearchSelectProps<Id>) {
  const { label, options, value, onChange, children } = props;
  const chosen = options.find((option) => option.id === value);
  return (
    <PopoverTrigger>
      <Button className={styles.trigger}>
        <span className="visually-hidden">{label}: </span>
        {children ?? chosen?.label ?? chosen?.text ?? label}
        <ChevronDown />
      </Button>
      <Popover label={label} flush>
        {({ close }) => (
          <Matches
            {...props}
            onChange={(id) => {
              close();
              onChange(id);
            }}
          />
        )}
      </Popover>
    </PopoverTrigger>
  );
}

function Matches<Id extends string>({
  label,
  options,
  value,
  onChange,
  placeholder,
  width = 280,
}: SearchSelectProps<Id>) {
  const { t } = useText();
  const listId = useId();
  const list = useRef<HTMLDivElement>(null);
  const [query, setQuery] = useState("");
  const [active, setActive] = useState(() =>
    Math.max(
      0,
      options.findIndex(({ id }) => id === value),
    ),
  );
  const matches = useMemo(() => {
    const wanted = query.trim().toLowerCase();
    return options.filter(({ text }) => text.toLowerCase().includes(wanted));
  }, [options, query]);
  const [isTouch, isPhone] = [useIsTouch(), useIsPhone()];
  const height = isTouch || isPhone ? TALL_ROW_HEIGHT : ROW_HEIGHT;
  const rows = useVirtualizer({
    count: matches.length,
    getScrollElement: () => list.current,
    estimateSize: () => height,
    // The virtualizer asks for the heights again only when this function changes.
    getItemKey: useCallback((index: number) => index * height, [height]),
    overscan: 6,
  });
  useEffect(() => rows.scrollToIndex(active), [rows, active]);

  function choose(index: number) {
    const option = matches[index];
    if (option && !option.isDisabled) onChange(option.id);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (isComposing(event.nativeEvent)) return;
    const step = STEPS[event.key];
    if (step) setActive(Math.max(0, Math.min(matches.length - 1, active + step)));
    else if (event.key === "Enter") choose(active);
    else return;
    event.preventDefault();
  }

  return (
    <div style={{ width, maxWidth: "calc(100vw - 26px)" }}>
      <div className={styles.search}>
        <SearchInput
          autoFocus={!isTouch}
          role="combobox"
          aria-expanded
          aria-controls={listId}
          aria-activedescendant={matches[active] && `${listId}-${active}`}
          label={placeholder ?? t("common.search")}
          value={query}
          onChange={(text) => {
            setQuery(text);
            setActive(0);
          }}
          onKeyDown={onKeyDown}
        />
      </div>
      {matches.length === 0 && <p className={styles.none}>{t("common.noMatches")}</p>}
      <div ref={list} tabIndex={-1} className={cx(styles.list, styles.window)}>
        <div
          id={listId}
          role="listbox"
          aria-label={label}
          style={{ position: "relative", height: rows.getTotalSize() }}
        >
          {rows.getVirtualItems().map(({ index, start }) => {
            const option = matches[index];
            return (
              option && (
                // biome-ignore lint/a11y/useKeyWithClickEvents: the search box keeps the focus and the keys
                <div
                  key={option.id}
                  id={`${listId}-${index}`}
                  role="option"
                  tabIndex={-1}
                  aria-selected={option.id === value}
                  aria-disabled={option.isDisabled}
                  aria-posinset={index + 1}
                  aria-setsize={matches.length}
                  data-focused={index === active || undefined}
                  data-disabled={option.isDisabled || undefined}
                  className={cx(styles.option, styles.placed)}
                  style={{ top: start, height }}
                  onPointerMove={() => setActive(index)}
                  onClick={() => choose(index)}
                >
                  <OptionContent option={option} isSelected={option.id === value} />
                </div>
              )
            );
          })}
        </div>
      </div>
    </div>
  );
}
