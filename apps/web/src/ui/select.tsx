import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import {
  Select as AriaSelect,
  Header,
  ListBox,
  ListBoxItem,
  ListBoxSection,
  Popover,
  SelectValue,
} from "react-aria-components";
import { Button } from "./button.tsx";
import styles from "./option.module.css";
import { type Option, OptionContent } from "./option.tsx";
import overlay from "./overlay.module.css";

export interface SelectProps<Id extends string> {
  /** Its accessible name, and what the button says while nothing is chosen. */
  label: string;
  options: readonly Option<Id>[];
  value: Id | null | undefined;
  onChange: (id: Id) => void;
  /** What the button shows, if not the chosen option. */
  children?: ReactNode;
}

/** For a short list. A list that grows with the table wants SearchSelect. Give all options a group, or none. */
export function Select<Id extends string>({
  label,
  options,
  value,
  onChange,
  children,
}: SelectProps<Id>) {
  const chosen = options.find((option) => option.id === value);
  const groups = [...new Set(options.flatMap(({ group }) => group ?? []))];
  const item = (option: Option<Id>) => (
    <ListBoxItem
      key={option.id}
      id={option.id}
      textValue={option.text}
      isDisabled={option.isDisabled}
      className={styles.option}
    >
      <OptionContent option={option} isSelected={option === chosen} />
    </ListBoxItem>
  );
  return (
    <AriaSelect
      aria-label={label}
      value={chosen?.id ?? null}
      onChange={(id) => id !== null && onChange(id as Id)}
    >
      <Button className={styles.trigger}>
        <SelectValue className={styles.label}>
          {() => children ?? chosen?.label ?? chosen?.text ?? label}
        </SelectValue>
        <ChevronDown />
      </Button>
      <Popover placement="bottom start" offset={4} className={overlay.popover}>
        <ListBox className={styles.list}>
          {groups.length
            ? groups.map((group) => (
                <ListBoxSection key={group}>
                  <Header className={styles.group}>{group}</Header>
                  {options.filter((option) => option.group === group).map(item)}
                </ListBoxSection>
              ))
            : options.map(item)}
        </ListBox>
      </Popover>
    </AriaSelect>
  );
}
