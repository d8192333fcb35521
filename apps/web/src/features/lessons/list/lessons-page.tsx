import { Link } from "@tanstack/react-router";
import { ArrowRight, Check, CircleCheck } from "lucide-react";
import { useEffect } from "react";
import { useText } from "../../../i18n/text.ts";
import { Header } from "../../../shell/header.tsx";
import tableStyles from "../../tables/table-page.module.css";
import { LESSONS } from "../catalog.ts";
import { useProgress } from "../progress.ts";
import { Prose, useWords } from "../prose.tsx";
import { byTheme, type Standing, standingOf, upNext } from "./courses.ts";
import styles from "./lessons-page.module.css";

const linkTo = ({ lesson }: Standing) =>
  ({ to: "/lessons/$lesson/{-$step}", params: { lesson: lesson.id, step: undefined } }) as const;

function Steps({ done }: { done: boolean[] }) {
  return (
    <span aria-hidden className={styles.steps}>
      {[...done.entries()].map(([step, isDone]) => (
        <i key={step} data-done={isDone} />
      ))}
    </span>
  );
}

function Card({ standing }: { standing: Standing }) {
  const { t } = useText();
  const { lesson, done, state } = standing;
  const summary = lesson.summary ?? lesson.steps[0]?.title;
  return (
    <Link {...linkTo(standing)} data-state={state} className={styles.card}>
      <span className={styles.number}>{lesson.number}</span>
      <h3>
        <Prose words={lesson.title} />
      </h3>
      <span className={styles.state}>
        {state === "done" ? <Check size={14} /> : <Steps done={done} />}
        {t(`courses.states.${state}`, { count: done.length, done: done.filter(Boolean).length })}
      </span>
      <p>{summary && <Prose words={summary} />}</p>
    </Link>
  );
}

function UpNext({ all }: { all: Standing[] }) {
  const { t } = useText();
  const say = useWords();
  const next = upNext(all);
  if (!next) {
    return (
      <p className={styles.finished}>
        <CircleCheck size={18} />
        {t("courses.finished")}
      </p>
    );
  }
  const { lesson, done, state } = next;
  const step = done.indexOf(false) + 1;
  return (
    <Link {...linkTo(next)} className={styles.next}>
      <span>
        <small>
          {t(state === "begun" ? "courses.resume" : "courses.start", {
            number: lesson.number,
            step,
          })}
        </small>{" "}
        <strong>{say(lesson.title)}</strong>
      </span>
      <ArrowRight size={18} />
    </Link>
  );
}

/** Every lesson by theme, with how far the reader has come. */
export function LessonsPage() {
  const { t } = useText();
  const progress = useProgress();
  const all = LESSONS.map((lesson) => standingOf(progress, lesson));
  const done = all.filter(({ state }) => state === "done").length;
  const title = t("lessons.title");
  useEffect(() => {
    document.title = `${title} · Bergscope`;
  }, [title]);
  return (
    <>
      <Header>
        <h1 className={tableStyles.title}>{title}</h1>
        <p className={styles.count}>{t("courses.done", { done, total: all.length })}</p>
      </Header>
      <div className={styles.page}>
        <div className={styles.lead}>
          <p>
            <strong>{t("courses.lead")}</strong>
            {t("courses.how")}
          </p>
          <UpNext all={all} />
        </div>
        {byTheme(all).map(({ theme, members }) => (
          <section key={theme} aria-labelledby={`theme-${theme}`} className={styles.theme}>
            <div>
              <h2 id={`theme-${theme}`}>{t(`courses.themes.${theme}.title`)}</h2>
              <p>{t(`courses.themes.${theme}.about`)}</p>
            </div>
            <ul>
              {members.map((standing) => (
                <li key={standing.lesson.id}>
                  <Card standing={standing} />
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </>
  );
}
