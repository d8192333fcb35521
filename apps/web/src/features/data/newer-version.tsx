import type { Rows, TableDetail } from "@bergscope/core/shapes";
import { RotateCw } from "lucide-react";
import type { RowsQuery } from "../../api/rows.ts";
import { useText } from "../../i18n/text.ts";
import { useTable } from "../../table/current-table.ts";
import { Button } from "../../ui/button.tsx";

interface NewerVersionProps {
  /** The version at which the rows were asked for. */
  held: TableDetail;
  query: RowsQuery;
  rows: Rows;
  onShow: () => void;
}

/** Offers what someone has committed since the rows were read, if the same query would now show it. */
export function NewerVersion({ held, query, rows, onShow }: NewerVersionProps) {
  const { t } = useText();
  const table = useTable();
  if (query.snapshot || query.asOf) return null;
  const headOf = ({ refs, currentSnapshotId }: TableDetail) =>
    query.ref ? refs.find(({ name }) => name === query.ref)?.snapshotId : currentSnapshotId;
  const hasSnapshot = ![headOf(held), rows.snapshotId].includes(headOf(table));
  const hasSchema =
    !query.schema && ![held.currentSchemaId, rows.schemaId].includes(table.currentSchemaId);
  return (
    (hasSnapshot || hasSchema) && (
      <Button icon={RotateCw} onPress={onShow}>
        {t(hasSnapshot ? "sources.newerSnapshot" : "sources.newerSchema")}
      </Button>
    )
  );
}
