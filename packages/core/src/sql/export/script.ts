import type { TableMetadata } from "../../metadata/model.ts";
import { subtreeOf } from "../../schema/walk.ts";
import type { Change, Dialect, Script } from "../../shapes/change.ts";
import { printSpark, statementOf } from "../dialects/spark/print.ts";
import { sparkName, sparkString } from "../dialects/spark/text.ts";
import { printTrino } from "../dialects/trino/print.ts";
import { editsOfChange } from "./of-change.ts";
import { printPyIceberg, pyIcebergPreamble } from "./pyiceberg.ts";
import type { ExportStep, Printed, TableName } from "./steps.ts";

const ENGINES: Record<
  Dialect,
  { name: string; comment: string; print(edit: ExportStep, table: TableName): Printed }
> = {
  spark: { name: "Spark", comment: "--", print: printSpark },
  trino: { name: "Trino", comment: "--", print: printTrino },
  pyiceberg: { name: "PyIceberg", comment: "#", print: printPyIceberg },
};

function commonObstacle(edit: ExportStep): Printed | undefined {
  if (edit.op === "narrow") return { cannot: "narrow a type" };
  if (edit.op !== "add" || !edit.isReturning) return undefined;
  return {
    cannot: `bring back field ${edit.field.id} with its values; adding the name makes a new, empty column`,
  };
}

/** Engines hold identifier fields by name, and lose a nested one when it or a parent is renamed. */
function keepingIdentifiers(edit: ExportStep): ExportStep[] {
  if (edit.op !== "rename" || !edit.identifiers) return [edit];
  const [previous, paths] = edit.identifiers;
  return [
    { op: "set-identifiers", paths: [], previous },
    edit,
    { op: "set-identifiers", paths, previous: [] },
  ];
}

/** Spark takes a name in another letter case for one that is already there. */
function recasing(edit: ExportStep): ExportStep[] {
  if (edit.op !== "rename" || !edit.via) return [edit];
  const { at, via } = edit;
  return [
    { ...edit, name: via },
    { ...edit, at: { ...at, path: at.path.with(-1, via) } },
  ];
}

/** What must run before the other statements, if anything. */
function preambleOf(body: string, table: TableName, dialect: Dialect): string | undefined {
  if (dialect === "pyiceberg" && body) return pyIcebergPreamble(table, body);
  // Spark would replace ${…} even in a quoted name, where nothing can be escaped.
  const hasVariable = dialect === "spark" && body.includes("${");
  return hasVariable ? "SET spark.sql.variable.substitute = false;" : undefined;
}

const fieldIdOf = (edit: ExportStep) =>
  edit.op === "add" ? edit.field.id : "at" in edit ? edit.at.field.id : null;

/** Edits as a script for an engine. What the engine cannot do becomes a comment that says so. */
export function scriptOf(edits: ExportStep[], table: TableName, dialect: Dialect): Script {
  const { name, comment, print } = ENGINES[dialect];
  const neverAdded = new Set<number>();
  const needsSkipped = (edit: ExportStep) =>
    edit.op === "insert" ? neverAdded.size > 0 : neverAdded.has(fieldIdOf(edit) ?? 0);

  const steps = edits
    .flatMap(keepingIdentifiers)
    .flatMap((edit) => (dialect === "spark" ? recasing(edit) : [edit]));
  const statements = steps.map((edit) => {
    const printed = needsSkipped(edit)
      ? { cannot: "do this without the column that it could not add" }
      : (commonObstacle(edit) ?? print(edit, table));
    const fieldId = fieldIdOf(edit);
    if (typeof printed === "string") return { text: printed, fieldId, expressible: true };
    if (edit.op === "add") for (const { id } of subtreeOf(edit.field)) neverAdded.add(id);
    // A line break in a name must not end the comment.
    const lines = `${name} cannot ${printed.cannot}:\n${statementOf(edit, [table.name])}`.split(
      /\r\n|[\r\n\0]/,
    );
    return {
      text: lines.map((line) => `${comment} ${line}`).join("\n"),
      fieldId,
      expressible: false,
    };
  });

  const preamble = preambleOf(statements.map((each) => each.text).join(), table, dialect);
  if (preamble) statements.unshift({ text: preamble, fieldId: null, expressible: true });
  return { dialect, statements, text: statements.map(({ text }) => `${text}\n`).join("") };
}

/** An accepted change as SQL that Bergscope reads back as the same change. */
export function sqlOfChange(
  before: TableMetadata,
  after: TableMetadata,
  change: Change,
  table: string,
): string | null {
  const call = (procedure: string, ...args: (string | number)[]) =>
    `CALL bergscope.${procedure}(${[sparkString(sparkName(table)), ...args].join(", ")});`;
  if (change.op === "restore") return call("restore_schema", change.schemaId);
  if (change.op === "undrop") {
    return call(
      "undrop_column",
      change.fieldId,
      ...(change.name === undefined ? [] : [sparkString(change.name)]),
    );
  }
  return (
    editsOfChange(before, after, change)
      .map((edit) => statementOf(edit, [table]))
      .join("\n") || null
  );
}
