import { fullName, sparkPath } from "@bergscope/core/pure";
import type { TableEntry } from "@bergscope/core/shapes";
import { ChevronDown } from "lucide-react";
import type { SqlText } from "../api/changes.ts";
import { fetchTableDetail, useLookup } from "../api/tables.ts";
import { useText } from "../i18n/text.ts";
import { useAction } from "../lib/use-action.ts";
import { Button, type ButtonProps } from "../ui/button.tsx";
import { Menu } from "../ui/menu.tsx";
import { useOpenInChange } from "./create.ts";
import { draftStore } from "./draft/store.ts";

const MAX_BUTTONS = 3;

/** The tables that a written name fits best, and a way to take SQL to the draft of one of them. */
export function useNamedTables(name: string[] | undefined, text: SqlText, onMoved: () => void) {
  const lookup = useLookup(name && sparkPath(name));
  const open = useOpenInChange();
  const move = useAction({
    mutationFn: (id: string) => fetchTableDetail(id),
    onSuccess(table) {
      draftStore(table).append({ ...text, sql: text.sql.trim() });
      onMoved();
      return open(table);
    },
  });
  const { tables = [], problems = [] } = lookup.data ?? {};
  const error = move.error ?? lookup.error ?? problems[0];
  return { tables, error, isLooking: lookup.isLoading, go: move.run };
}

interface ContinueInProps extends Pick<ButtonProps, "variant"> {
  tables: TableEntry[];
  onChoose: (id: string) => void;
}

/** Where several tables fit, none is preferred. */
export function ContinueIn({ tables, onChoose, variant }: ContinueInProps) {
  const { t } = useText();
  const items = tables.map((table) => {
    const name = fullName(table);
    const isShared = tables.some((other) => other !== table && fullName(other) === name);
    return { id: table.id, text: isShared ? `${name} (${table.catalogLocation})` : name };
  });
  if (items.length > MAX_BUTTONS) {
    return (
      <Menu items={items} onAction={onChoose}>
        <Button variant={variant}>
          {t("tables.create.chooseTable", { count: items.length })}
          <ChevronDown />
        </Button>
      </Menu>
    );
  }
  return items.map(({ id, text }) => (
    <Button
      key={id}
      wraps
      variant={items.length === 1 ? variant : undefined}
      onPress={() => onChoose(id)}
    >
      {t("tables.create.continueIn", { name: text })}
    </Button>
  ));
}
