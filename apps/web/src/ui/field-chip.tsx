import styles from "./field-chip.module.css";
import { fieldProps } from "./field-colour.ts";

export const FieldChip = ({ id }: { id: number }) => (
  <span className={styles.chip} {...fieldProps(id)}>
    #{id}
  </span>
);
