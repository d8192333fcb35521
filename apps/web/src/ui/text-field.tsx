import { type ComponentProps, type ReactNode, useId } from "react";
import styles from "./input.module.css";

interface TextFieldProps extends Omit<ComponentProps<"input">, "onChange"> {
  label: string;
  hint?: ReactNode;
  value: string;
  onChange: (text: string) => void;
}

/** A labelled input for an identifier, a path or a value. */
export function TextField({ label, hint, onChange, ...props }: TextFieldProps) {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <div className={styles.box}>
        <input
          id={id}
          aria-describedby={hint ? `${id}-hint` : undefined}
          autoComplete="off"
          spellCheck={false}
          {...props}
          onChange={(event) => onChange(event.target.value)}
        />
      </div>
      {hint && <p id={`${id}-hint`}>{hint}</p>}
    </div>
  );
}
