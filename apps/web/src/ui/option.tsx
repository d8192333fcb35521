import { Check } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./option.module.css";

/** One choice in a Select, a SearchSelect or a Menu. */
export interface Option<Id extends string = string> {
  id: Id;
  /** What typing matches, and what shows if there is no `label`. */
  text: string;
  label?: ReactNode;
  /** A second line, such as why it is disabled. A SearchSelect has no room for it. */
  description?: ReactNode;
  /** The heading that a Select lists it under. */
  group?: string;
  isDisabled?: boolean;
}

export function OptionContent({ option, isSelected }: { option: Option; isSelected?: boolean }) {
  return (
    <>
      <span className={styles.body}>
        <span className={styles.label}>{option.label ?? option.text}</span>
        {option.description && <span className={styles.description}>{option.description}</span>}
      </span>
      {isSelected && <Check className={styles.check} />}
    </>
  );
}
