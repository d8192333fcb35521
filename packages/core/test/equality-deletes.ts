import { rewriteManifests } from "./rewrite-manifest.ts";

/** Bergscope writes no deletes, so this relabels the files of a table's last insert as such. */
export const lastInsertAsDeletes = (table, equalityIds) =>
  rewriteManifests(table, ([{ row, schema, header, records }, ...older]) => {
    const ids = { name: "equality_ids", "field-id": 135, type: { type: "array", items: "int" } };
    schema.fields.at(-1).type.fields.push(ids);
    for (const { f2 } of records) Object.assign(f2, { f134: 2, f135: equalityIds });
    const content = "deletes";
    return [
      { row: { ...row, content }, schema, header: { ...header, content }, records },
      ...older,
    ];
  });
