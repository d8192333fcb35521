import { History } from "lucide-react";
import { useState } from "react";
import { useText } from "../../../i18n/text.ts";
import type { Editor } from "../../../table/draft/use-draft.ts";
import { IconButton } from "../../../ui/button.tsx";
import { Menu } from "../../../ui/menu.tsx";
import { WAYS, type Way } from "./way-form.tsx";
import { Restore, Rollback, Undrop } from "./ways-back.tsx";

const FORMS = { rollback: Rollback, restore: Restore, undrop: Undrop };

export function GoBack({ editor }: { editor: Editor }) {
  const { t } = useText();
  const [way, setWay] = useState<Way>();
  const Form = way && FORMS[way];
  return (
    <>
      <Menu
        items={WAYS.map((id) => ({ id, text: `${t(`change.back.${id}.title`)}…` }))}
        onAction={setWay}
      >
        <IconButton
          variant="outline"
          icon={History}
          label={t("change.back.title")}
          isDisabled={editor.isLocked}
        />
      </Menu>
      {Form && <Form editor={editor} onClose={() => setWay(undefined)} />}
    </>
  );
}
