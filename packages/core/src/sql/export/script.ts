import type { QualifiedName } from "../../catalog/names.ts";
import { problem } from "../../problems/problem.ts";
import { primitiveOf } from "../../schema/types.ts";
import { isPrimitive, subtreeOf } from "../../schema/walk.ts";
import type { Dialect, Script } from "../../shapes/change.ts";
import type { Problem } from "../../shapes/problem.ts";
import type { Type } from "../../shapes/schema.ts";
import { asComment } from "../comments.ts";
import { DIALECTS } from "../dialects/dialect.ts";
import { cannot, type Obstacle } from "../dialects/limits.ts";
import { statementOf } from "../dialects/spark/print.ts";
import { innerPropertySteps } from "./inner-properties.ts";
import { pyIcebergExporter } from "./pyiceberg.ts";
import { SkippedSteps } from "./skipped.ts";
import type { Exporter, ExportStep } from "./steps.ts";

const exporterOf = (dialect: Dialect): Exporter<{ cannot: string }> =>
  dialect === "pyiceberg" ? pyIcebergExporter : DIALECTS[dialect].exporter;

/** A step, or a comment of the user's that stands before the next one. */
export type ScriptPart = ExportStep | { op: "comment"; text: string };

/** The types that a step spells out, or writes a value of. */
function typesIn(step: ExportStep): Type[] {
  if (step.op === "add") return subtreeOf(step.field).map(({ type }) => type);
  if (step.op === "widen") return [step.type];
  return step.op === "set-default" && step.value !== null ? [step.at.field.type] : [];
}

export function commonObstacle(step: ExportStep): Obstacle | undefined {
  if (step.op === "narrow") return cannot("narrow_type");
  // Such a type is any text that the metadata holds, and must not become code.
  const unknown = typesIn(step).find(
    (type) => isPrimitive(type) && primitiveOf(type).kind === "unrecognized",
  );
  if (unknown !== undefined) return cannot("unknown_type");
  if (step.op !== "add" || !step.isReturning) return undefined;
  return cannot("undrop", `${step.field.id}`);
}

/** Engines hold identifier fields by name, and lose a nested one when it or a parent is renamed. */
function keepingIdentifiers(step: ExportStep): ExportStep[] {
  if (step.op !== "rename" || !step.identifiers) return [step];
  const [previous, fields] = step.identifiers;
  return [
    { op: "set-identifiers", fields: [], previous },
    step,
    { op: "set-identifiers", fields, previous: [] },
  ];
}

function fieldIdOf(step: ExportStep): number | null {
  if (step.guard === "idle") return null;
  return step.op === "add" ? step.field.id : "at" in step ? step.at.field.id : null;
}

/** A step's statements, or the first obstacle to any of them: a step is not made by halves. */
function printStep(exporter: Exporter<{ cannot: string }>, step: ExportStep, table: QualifiedName) {
  const own = commonObstacle(step) ?? exporter.print(step, table);
  if (typeof own !== "string") return own;
  const statements = [];
  const { first, last } = innerPropertySteps(step);
  const parts = keepingIdentifiers(step).flatMap((each) => exporter.expand?.(each) ?? each);
  for (const part of [...first, ...parts, ...last]) {
    const text = part === step ? own : exporter.print(part, table);
    if (typeof text !== "string") return parts.includes(part) ? text : cannot("inner_properties");
    statements.push({ text, fieldId: fieldIdOf(part), expressible: true });
  }
  return statements;
}

/**
 * Steps as a script for an engine. What the engine cannot do becomes a comment that says so, as
 * does all that relies on it. The script then starts with a warning.
 */
export function scriptOf(
  parts: ScriptPart[],
  table: QualifiedName,
  dialect: Dialect,
  given: Problem[] = [],
): Script {
  const exporter = exporterOf(dialect);
  const { engine, commentMarker, guardsAdd, guardsDrop = true } = exporter;
  const comment = (text: string) => asComment(text, commentMarker);
  const skipped = new SkippedSteps(exporter.restatesColumns);
  const caveats = new Map<string, Problem>();
  const statements: Script["statements"] = [];
  const lines: string[] = [];

  for (const step of parts) {
    if (step.op === "comment") {
      lines.push(comment(step.text));
      continue;
    }
    const printed = skipped.areNeededBy(step)
      ? cannot("after_skipped")
      : printStep(exporter, step, table);
    const losesGuard = step.guard !== undefined && !(step.op === "add" ? guardsAdd : guardsDrop);
    const written = () => statementOf(step, table);
    if (step.guard === "idle" && (losesGuard || !Array.isArray(printed))) {
      lines.push(comment(`This changes nothing in the table as it was previewed:\n${written()}`));
    } else if (Array.isArray(printed)) {
      const found =
        step.op === "add"
          ? "ADD COLUMN IF NOT EXISTS. The column was absent"
          : "DROP COLUMN IF EXISTS. The column was there";
      if (losesGuard) lines.push(comment(`${engine} has no ${found}.`));
      for (const caveat of exporter.caveatsOf?.(step) ?? []) caveats.set(caveat.message, caveat);
      statements.push(...printed);
      lines.push(...printed.map(({ text }) => text));
    } else {
      skipped.add(step);
      const text = comment(`${engine} cannot ${printed.cannot}:\n${written()}`);
      statements.push({ text, fieldId: fieldIdOf(step), expressible: false });
      lines.push(text);
    }
  }

  const count = statements.filter(({ expressible }) => !expressible).length;
  const incomplete = problem("export_incomplete", { engine, count, total: statements.length });
  const warnings = [...(count ? [incomplete] : []), ...caveats.values(), ...given];
  const preamble = statements.length ? exporter.preamble?.(lines.join("\n"), table) : undefined;
  if (preamble) statements.unshift({ text: preamble, fieldId: null, expressible: true });
  const head = warnings.map(({ message }) => comment(`WARNING: ${message}`));
  const text = [...head, ...(preamble ? [preamble] : []), ...lines].map((line) => `${line}\n`);
  return { dialect, statements, warnings, text: text.join("") };
}
