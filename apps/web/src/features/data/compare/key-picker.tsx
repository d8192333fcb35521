import { fieldsById, pathLabel } from "@bergscope/core/pure";
import type { Schema } from "@bergscope/core/shapes";
import { ChevronDown } from "lucide-react";
import { useState } from "react";
import { leavesOf } from "../../../grid/columns.ts";
import { useText } from "../../../i18n/text.ts";
import { Button } from "../../../ui/button.tsx";
import { Checkbox } from "../../../ui/checkbox.tsx";
import { FieldChip } from "../../../ui/field-chip.tsx";
import { Popover, PopoverTrigger } from "../../../ui/popover.tsx";
import { SearchInput } from "../../../ui/search-input.tsx";
import { Caption } from "../../../ui/toolbar.tsx";
import styles from "./compare.module.css";

const LISTED = 100;
const NAMED = 2;

interface KeyPickerProps {
  schema: Schema;
  /** As the address has it: field ids, `none`, or nothing for the identifier fields. */
  value: string | undefined;
  onChange: (key: string) => void;
}

export function KeyPicker({ schema, value, onChange }: KeyPickerProps) {
  const { t } = useText();
  const [query, setQuery] = useState("");
  const byId = fieldsById(schema);
  const ids = value?.split(",").map(Number) ?? schema["identifier-field-ids"] ?? [];
  const key = ids.filter((id) => byId.has(id));
  const nameOf = (id: number) => pathLabel(byId.get(id)?.path ?? []);
  const named = (id: number) => (
    <span key={id} className={styles.field}>
      <FieldChip id={id} /> <code>{nameOf(id)}</code>
    </span>
  );
  const offered = leavesOf(schema)
    .map(({ field }) => field.id)
    .filter((id) => nameOf(id).toLowerCase().includes(query.trim().toLowerCase()));
  const toggle = (id: number, isOn: boolean) =>
    onChange((isOn ? [...key, id] : key.filter((each) => each !== id)).join() || "none");
  return (
    <>
      <span aria-hidden>
        <Caption>{t("rowDiff.key.label")}</Caption>
      </span>
      <PopoverTrigger>
        <Button>
          <span className="visually-hidden">{t("rowDiff.key.label")}: </span>
          {key.length ? key.slice(0, NAMED).map(named) : t("rowDiff.key.none")}
          {key.length > NAMED && ` +${key.length - NAMED}`}
          <ChevronDown />
        </Button>
        <Popover label={t("rowDiff.key.label")} placement="bottom end">
          <div className={styles.keys}>
            <Caption>{t("rowDiff.key.hint")}</Caption>
            <SearchInput label={t("common.search")} value={query} onChange={setQuery} />
            <div>
              {offered.slice(0, LISTED).map((id) => (
                <Checkbox
                  key={id}
                  isChecked={key.includes(id)}
                  onChange={(isOn) => toggle(id, isOn)}
                >
                  {named(id)}
                </Checkbox>
              ))}
            </div>
            {offered.length > LISTED && (
              <Caption>{t("rowDiff.key.more", { count: offered.length - LISTED })}</Caption>
            )}
          </div>
        </Popover>
      </PopoverTrigger>
    </>
  );
}
