import { type ReactNode, useState } from "react";
import { useText } from "../../i18n/text.ts";
import { useIsTouch } from "../../lib/screen.ts";
import { ViewLink } from "../../table/view-link.tsx";
import { Button } from "../../ui/button.tsx";
import { Toolbar } from "../../ui/toolbar.tsx";
import styles from "./overview.module.css";

interface PanelProps {
  title: string;
  caption?: ReactNode;
  /** The pane of Change that edits it. */
  pane?: "layout" | "branches" | "properties";
  controls?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, caption, pane, controls, children }: PanelProps) {
  const { t } = useText();
  const end = (
    <>
      {controls}
      {pane && (
        <ViewLink view="change" search={{ pane }}>
          {t("overview.change")}
          <span className="visually-hidden">: {title}</span>
        </ViewLink>
      )}
    </>
  );
  return (
    <section aria-label={title} className={styles.panel}>
      <Toolbar {...{ title, caption, end }} className={styles.heading} />
      {children}
    </section>
  );
}

export const Quiet = ({ children }: { children: ReactNode }) => (
  <p className={styles.quiet}>{children}</p>
);

/** A short form of `whole`, which a pointer shows by hovering and a finger by a tap. */
export function Abridged({ whole, children }: { whole: string | undefined; children: string }) {
  const [isWhole, setWhole] = useState(false);
  if (!useIsTouch() || !whole || whole === children) return children;
  return (
    <button
      type="button"
      aria-expanded={isWhole}
      className={styles.abridged}
      onClick={() => setWhole(!isWhole)}
    >
      {isWhole ? whole : children}
    </button>
  );
}

/** A share as a bar. Its figure stands beside it. */
export const Meter = ({ part, whole }: { part: number; whole: number }) => (
  <div className={styles.meter}>
    {part > 0 && <div style={{ width: `${(100 * part) / whole}%` }} />}
  </div>
);

const STEP = 200;

/** The first items of a list, and the button that shows more of it. */
export function useMore<Item>(items: Item[], first: number) {
  const { t } = useText();
  const [count, setCount] = useState(first);
  const left = items.length - count;
  const more = items.length > first && (
    <Button
      variant="link"
      className={styles.more}
      onPress={() => setCount(left > 0 ? count + STEP : first)}
    >
      {left > 0 ? t("overview.more", { count: Math.min(left, STEP) }) : t("overview.fewer")}
    </Button>
  );
  return { shown: items.slice(0, count), more };
}

/** "a, b and c", of anything that can be shown. */
export function Listed({ items }: { items: ReactNode[] }) {
  const { language } = useText();
  const parts = new Intl.ListFormat(language).formatToParts(items.map((_, at) => String(at)));
  return parts.map(({ type, value }) =>
    type === "element" ? <span key={value}>{items[Number(value)]}</span> : value,
  );
}
