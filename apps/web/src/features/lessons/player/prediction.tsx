import { Check, X } from "lucide-react";
import { useText } from "../../../i18n/text.ts";
import { useShortcut } from "../../../lib/keyboard.ts";
import { LETTERS, type Letter, type Words } from "../lesson.ts";
import { Prose } from "../prose.tsx";
import styles from "./player.module.css";
import type { StepHandle } from "./use-step.ts";

function Option({ letter, words, handle }: { letter: Letter; words: Words; handle: StepHandle }) {
  const { t } = useText();
  const { step, prediction, isBorneOut } = handle;
  useShortcut(letter.toLowerCase(), () => handle.predict(letter));
  const isChosen = letter === prediction;
  const isActual = isBorneOut && letter === step.answer;
  const chosenTone = isBorneOut ? "danger" : "accent";
  return (
    <button
      type="button"
      aria-pressed={isChosen}
      aria-disabled={handle.hasRun}
      data-tone={isActual ? "ok" : isChosen ? chosenTone : undefined}
      className={styles.option}
      onClick={() => handle.predict(letter)}
    >
      <kbd>{letter}</kbd>
      <span>
        <Prose words={words} />
      </span>
      {(isActual || isChosen) && (
        <small>
          {isActual ? <Check /> : isBorneOut && <X />}
          {t(isActual ? "lessons.actual" : "lessons.predicted")}
        </small>
      )}
    </button>
  );
}

export function Prediction({ handle }: { handle: StepHandle }) {
  const { t } = useText();
  const { question, options } = handle.step;
  return (
    <section aria-label={t("lessons.predict")} className={styles.task}>
      <h3>{t("lessons.predict")}</h3>
      <p className={styles.question}>
        <Prose words={question} />
      </p>
      {LETTERS.map((letter, index) => {
        const words = options[index];
        return words && <Option key={letter} {...{ letter, words, handle }} />;
      })}
    </section>
  );
}
