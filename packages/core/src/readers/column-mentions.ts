import type { Table } from "../catalog/table.ts";
import { fail } from "../problems/problem.ts";
import { latestField } from "../schema/walk.ts";
import type { ColumnMentions } from "../shapes/mentions.ts";
import type { ReaderIndex } from "./reader-index.ts";

/** Readers know a rehearsal copy's table and columns by the names that its original had. */
export function columnMentions(
  { handle: { entry, original }, metadata: { schema, schemas } }: Table,
  fieldId: number,
  readers: ReaderIndex,
): ColumnMentions {
  const copied = schemas.filter((each) => each["schema-id"] === original?.schemaId);
  const { path } =
    latestField([...schemas, schema, ...copied], fieldId) ??
    fail("field_id_not_found", { fieldId });
  return { mentions: readers.mentionsOf(original ?? entry, path), searched: readers.searched };
}
