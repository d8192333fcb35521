import type { TableMetadata } from "../metadata/model.ts";
import { commitTime } from "../metadata/update.ts";
import { problem } from "../problems/problem.ts";
import { diffSchemas } from "../schema/diff.ts";
import type { Change } from "../shapes/change.ts";
import {
  makeOptional,
  makeRequired,
  setDefault,
  setDoc,
  setIdentifiers,
  widen,
} from "./attributes.ts";
import { lossesOf, lostFields, propertiesAfter } from "./consequences.ts";
import { restore, rollback, undrop } from "./going-back.ts";
import { type ChangeResult, type SchemaEdit, safe } from "./result.ts";
import { checkSchema } from "./schema-rules.ts";
import { add, drop, move, rename } from "./structure.ts";

/** A change that writes no data. */
export type MetadataChange = Exclude<Change, { op: "insert" }>;

function editSchema(
  metadata: TableMetadata,
  change: Exclude<MetadataChange, { op: "rollback" }>,
): SchemaEdit {
  switch (change.op) {
    case "add":
      return add(metadata, change);
    case "drop":
      return drop(metadata, change);
    case "rename":
      return rename(metadata, change);
    case "move":
      return move(metadata, change);
    case "widen":
      return widen(metadata, change);
    case "make-optional":
      return makeOptional(metadata, change);
    case "make-required":
      return makeRequired(metadata, change);
    case "set-doc":
      return setDoc(metadata, change);
    case "set-default":
      return setDefault(metadata, change);
    case "set-identifiers":
      return setIdentifiers(metadata, change);
    case "undrop":
      return undrop(metadata, change);
    case "restore":
      return restore(metadata, change);
  }
}

/**
 * The one function that applies a change to metadata, for previews and commits alike. It is pure:
 * a refusal is thrown, and what only the table's files can tell is returned as `checks`.
 */
export function applyChange(
  metadata: TableMetadata,
  change: MetadataChange,
  now: number,
): ChangeResult {
  if (change.op === "rollback") return rollback(metadata, change, commitTime(metadata, now));
  const { schema, lastColumnId = metadata.lastColumnId, ...edit } = editSchema(metadata, change);
  if (!diffSchemas(metadata.schema, schema).length) {
    return { metadata, remarks: [safe(problem("no_change", {}))], checks: [] };
  }
  checkSchema(metadata, schema, metadata.schema);
  const losses = lossesOf(metadata, lostFields([metadata.schema], schema));
  const { properties, remarks } = propertiesAfter(metadata, schema);
  return {
    metadata: { ...metadata, schema, lastColumnId, properties },
    remarks: [...edit.remarks, ...losses.remarks, ...remarks],
    checks: [...(edit.checks ?? []), ...losses.checks],
  };
}
