import { ENGINES, fieldsById, isPrimitive } from "@bergscope/core/pure";
import type { Finding, Step } from "@bergscope/core/shapes";
import { useState } from "react";
import { useText } from "../../../i18n/text.ts";
import { suggestedDialectOf } from "../../../sql-editor/dialect.ts";
import { useTable } from "../../../table/current-table.ts";
import { draftStore } from "../../../table/draft/store.ts";
import { Button } from "../../../ui/button.tsx";
import { ConversionDialog } from "../commit/conversion-dialog.tsx";

/** For a committed column whose new type is refused. */
export function ConversionOffer({ step: { change, verdict } }: { step: Step }) {
  const { t } = useText();
  const { schema } = useTable();
  const [isOpen, setOpen] = useState(false);
  if (change?.op !== "widen" || verdict !== "refused") return null;
  const at = fieldsById(schema).get(change.fieldId);
  if (!at || !isPrimitive(at.field.type)) return null;
  return (
    <>
      <Button variant="link" onPress={() => setOpen(true)}>
        {t("dialects.conversion.offer")}
      </Button>
      {isOpen && <ConversionDialog {...change} onClose={() => setOpen(false)} />}
    </>
  );
}

/** For a statement that is refused only because it is in another dialect. */
export function DialectOffer({ findings }: { findings: readonly Finding[] }) {
  const { t } = useText();
  const store = draftStore(useTable());
  const dialect = findings.map(suggestedDialectOf).find(Boolean);
  return (
    dialect && (
      <Button variant="link" onPress={() => store.readAs(dialect)}>
        {t("dialects.read", { engine: ENGINES[dialect] })}
      </Button>
    )
  );
}
