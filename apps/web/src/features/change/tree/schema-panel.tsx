import { fieldsById } from "@bergscope/core/pure";
import { Plus } from "lucide-react";
import { memo, useState } from "react";
import { useText } from "../../../i18n/text.ts";
import { useIsTouch } from "../../../lib/screen.ts";
import { useTable } from "../../../table/current-table.ts";
import type { Editor } from "../../../table/draft/use-draft.ts";
import { Button } from "../../../ui/button.tsx";
import { SearchInput } from "../../../ui/search-input.tsx";
import { Toolbar } from "../../../ui/toolbar.tsx";
import panels from "../change-view.module.css";
import { AddColumn } from "../forms/add-column.tsx";
import { FieldValue } from "../forms/field-value.tsx";
import { GoBack } from "../forms/go-back.tsx";
import type { Form } from "./actions.ts";
import { SchemaTree } from "./schema-tree.tsx";
import styles from "./tree.module.css";

const SEARCH_ABOVE = 40;

export const SchemaPanel = memo(function SchemaPanel({ editor }: { editor: Editor }) {
  const { t } = useText();
  const { schema, currentSchemaId } = useTable();
  const [query, setQuery] = useState("");
  const [form, setForm] = useState<Form>();
  const nextId = editor.shown?.acceptedSchema["schema-id"] ?? currentSchemaId;
  const isLarge = fieldsById(schema).size > SEARCH_ABOVE;
  const hint = useIsTouch() ? "change.tree.hintByTouch" : "change.tree.hint";
  const shared = { editor, onClose: () => setForm(undefined) };
  return (
    <section aria-label={t("change.tree.title")} className={panels.panel}>
      <Toolbar
        title={t("change.tree.title")}
        caption={nextId === currentSchemaId ? `${nextId}` : `${currentSchemaId} → ${nextId}`}
        className={panels.bar}
        end={
          <>
            <GoBack editor={editor} />
            <Button
              icon={Plus}
              isDisabled={editor.isLocked}
              onPress={() => setForm({ kind: "add", parent: null, position: "last" })}
            >
              {t("change.tree.add")}
            </Button>
          </>
        }
      />
      {isLarge && (
        <SearchInput
          label={t("change.tree.search")}
          value={query}
          onChange={setQuery}
          className={styles.search}
        />
      )}
      <SchemaTree editor={editor} query={isLarge ? query : ""} onForm={setForm} />
      <p className={styles.hint}>{t(editor.isLocked ? "change.tree.locked" : hint)}</p>
      {form?.kind === "add" ? (
        <AddColumn {...shared} parent={form.parent} position={form.position} />
      ) : (
        form && <FieldValue {...shared} kind={form.kind} located={form.located} />
      )}
    </section>
  );
});
