import { cellConditions, withCondition } from "@bergscope/core/pure";
import type { GridCell } from "../../../grid/cells.ts";
import { useText } from "../../../i18n/text.ts";
import { Button } from "../../../ui/button.tsx";
import styles from "./cell-conditions.module.css";

/** A condition travels in a URL, and Node refuses a request whose head is over 16 kB. */
const LONGEST_URL_PART = 8000;

interface CellConditionsProps {
  cell: GridCell;
  where: string | undefined;
  onApply: (where: string) => void;
}

/** Buttons that narrow the filter by a cell's value. */
export function CellConditions({ cell, where, onApply }: CellConditionsProps) {
  const { t } = useText();
  const conditions = cellConditions(cell.located, cell.value).filter(
    ({ text }) => new URLSearchParams({ text }).toString().length <= LONGEST_URL_PART,
  );
  const title = t(where ? "filter.narrow" : "filter.byValue");
  return (
    <fieldset className={styles.conditions}>
      <legend>{title}</legend>
      {conditions.map(({ operator, text }) => (
        <Button
          key={operator}
          aria-label={text}
          onPress={() => onApply(withCondition(where, text))}
        >
          <code title={text}>{operator}</code>
        </Button>
      ))}
    </fieldset>
  );
}
