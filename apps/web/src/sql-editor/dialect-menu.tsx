import { ENGINES } from "@bergscope/core/pure";
import type { SqlDialect } from "@bergscope/core/shapes";
import { ChevronDown } from "lucide-react";
import { SQL_DIALECTS } from "../api/diff.ts";
import { useText } from "../i18n/text.ts";
import { Button, type ButtonProps } from "../ui/button.tsx";
import { Menu } from "../ui/menu.tsx";

interface DialectMenuProps extends Pick<ButtonProps, "variant"> {
  value: SqlDialect;
  isDisabled?: boolean;
  /** The same text is to be read as another dialect's. */
  onChange: (dialect: SqlDialect) => void;
  /** Given where there are changes that could be written anew in another dialect. */
  onTranslate?: (dialect: SqlDialect) => void;
}

export function DialectMenu(props: DialectMenuProps) {
  const { value, variant = "quiet", isDisabled, onChange, onTranslate } = props;
  const { t } = useText();
  const others = SQL_DIALECTS.filter(({ id }) => id !== value);
  const offers = (kind: "translate" | "read", act: (dialect: SqlDialect) => void) =>
    others.map(({ id }) => ({
      id: `${kind} ${id}`,
      text: t(`dialects.${kind}`, { engine: ENGINES[id] }),
      act: () => act(id),
    }));
  const items = [
    ...(onTranslate ? offers("translate", onTranslate) : []),
    ...offers("read", onChange),
  ];
  return (
    <Menu items={items} onAction={(id) => items.find((item) => item.id === id)?.act()}>
      <Button
        variant={variant}
        isDisabled={isDisabled}
        aria-label={t("dialects.label", { engine: ENGINES[value] })}
      >
        {ENGINES[value]}
        <ChevronDown />
      </Button>
    </Menu>
  );
}
