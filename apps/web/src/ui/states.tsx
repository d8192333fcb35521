import type { Problem } from "@bergscope/core/shapes";
import { Check, CircleAlert, Info, RotateCw, TriangleAlert } from "lucide-react";
import { createContext, type ReactNode, use, useState } from "react";
import { ProblemText } from "../i18n/problem.ts";
import { useText } from "../i18n/text.ts";
import type { Tone } from "./badge.tsx";
import { Button, type ButtonProps } from "./button.tsx";
import styles from "./states.module.css";

/** One sentence and at most one action, in the middle of the room it is given. */
export function Empty({ children, action }: { children: ReactNode; action?: ReactNode }) {
  return (
    <div className={styles.empty}>
      <p>{children}</p>
      {action}
    </div>
  );
}

const ICONS = { neutral: Info, accent: Info, ok: Check, warn: TriangleAlert, danger: CircleAlert };

interface NoticeProps {
  tone?: Tone;
  action?: ReactNode;
  /** A strip from edge to edge, rather than a card. */
  banner?: boolean;
  children: ReactNode;
}

export function Notice({ tone = "neutral", action, banner, children }: NoticeProps) {
  const Icon = ICONS[tone];
  return (
    <div
      role={tone === "danger" ? "alert" : "status"}
      data-tone={tone}
      data-banner={banner || undefined}
      className={styles.notice}
    >
      <Icon />
      <div className={styles.words}>{children}</div>
      {action}
    </div>
  );
}

/** Why an action failed, if it did. */
export const ErrorNotice = ({ error }: { error: Problem | Error | null | undefined }) =>
  error && (
    <Notice tone="danger">
      <ProblemText problem={error} />
    </Notice>
  );

/** Banners that together take only so much of the window, and scroll beyond that. */
export const Banners = ({ children }: { children: ReactNode }) => (
  <div className={styles.banners}>{children}</div>
);

/** The first of some problems, and the others on request. */
export function ProblemList({ problems: [first, ...others] }: { problems: readonly Problem[] }) {
  const { t } = useText();
  const [isOpen, setOpen] = useState(false);
  if (!first) return null;
  return (
    <>
      <ProblemText problem={first} />{" "}
      {others.length > 0 && (
        <Button
          variant="link"
          aria-expanded={isOpen}
          className={styles.more}
          onPress={() => setOpen(!isOpen)}
        >
          {t("common.moreProblems", { count: others.length })}
        </Button>
      )}
      {isOpen &&
        others.map((problem) => (
          <p key={problem.message}>
            <ProblemText problem={problem} />
          </p>
        ))}
    </>
  );
}

/** The `notices` of a reply: a banner for each kind, as one kind may be said of every file. */
export const Notices = ({ problems }: { problems: readonly Problem[] }) =>
  [...new Set(problems.map(({ code }) => code))].map((code) => (
    <Notice key={code} tone="warn" banner>
      <ProblemList problems={problems.filter((problem) => problem.code === code)} />
    </Notice>
  ));

/** What must happen before anything below it is tried again. */
export const BeforeRetry = createContext(async (): Promise<unknown> => undefined);

export function RetryButton({ onRetry, ...props }: ButtonProps & { onRetry: () => unknown }) {
  const { t } = useText();
  const prepare = use(BeforeRetry);
  return (
    <Button {...props} onPress={() => prepare().then(() => onRetry())}>
      {t("common.retry")}
    </Button>
  );
}

export function ErrorInPlace({
  error,
  onRetry,
}: {
  error: Problem | Error;
  onRetry?: () => unknown;
}) {
  const retry = onRetry && <RetryButton icon={RotateCw} onRetry={onRetry} />;
  return (
    <div className={styles.error}>
      <Notice tone="danger" action={retry}>
        <ProblemText problem={error} />
      </Notice>
    </div>
  );
}

/** Takes its room at once, and shows only after 200 ms so that a quick reply never flickers. */
export function Skeleton({ rows = 8, rowHeight = 28 }: { rows?: number; rowHeight?: number }) {
  const { t } = useText();
  const tops = Array.from({ length: rows }, (_, row) => row * rowHeight);
  return (
    <div role="progressbar" aria-label={t("common.loading")} className={styles.skeleton}>
      {tops.map((top) => (
        <div key={top} style={{ height: rowHeight }} />
      ))}
    </div>
  );
}
