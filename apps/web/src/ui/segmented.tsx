import type { Ref } from "react";
import { ToggleButton, ToggleButtonGroup } from "react-aria-components";
import type { Option } from "./option.tsx";
import styles from "./segmented.module.css";

interface SegmentedProps<Id extends string> {
  label: string;
  options: readonly Option<Id>[];
  value: Id;
  ref?: Ref<HTMLDivElement>;
  onChange: (id: Id) => void;
}

/** A few choices side by side, with the roles of a radio group. */
export function Segmented<Id extends string>({
  label,
  options,
  value,
  onChange,
  ref,
}: SegmentedProps<Id>) {
  return (
    <ToggleButtonGroup
      ref={ref}
      aria-label={label}
      disallowEmptySelection
      selectedKeys={[value]}
      onSelectionChange={([id]) => onChange(id as Id)}
      className={styles.group}
    >
      {options.map((option) => (
        <ToggleButton
          key={option.id}
          id={option.id}
          aria-label={option.text}
          isDisabled={option.isDisabled}
          className={styles.segment}
        >
          {option.label ?? option.text}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}
