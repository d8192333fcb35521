import type { ReactNode } from "react";
import { Menu as AriaMenu, MenuItem, MenuTrigger, Popover } from "react-aria-components";
import styles from "./option.module.css";
import { type Option, OptionContent } from "./option.tsx";
import overlay from "./overlay.module.css";

interface MenuProps<Id extends string> {
  items: readonly Option<Id>[];
  onAction: (id: Id) => void;
  /** The Button or IconButton that opens the menu and names it. */
  children: ReactNode;
}

export function Menu<Id extends string>({ items, onAction, children }: MenuProps<Id>) {
  return (
    <MenuTrigger>
      {children}
      <Popover offset={4} className={overlay.popover}>
        <AriaMenu className={styles.list}>
          {items.map((item) => (
            <MenuItem
              key={item.id}
              id={item.id}
              textValue={item.text}
              isDisabled={item.isDisabled}
              onAction={() => onAction(item.id)}
              className={styles.option}
            >
              <OptionContent option={item} />
            </MenuItem>
          ))}
        </AriaMenu>
      </Popover>
    </MenuTrigger>
  );
}
