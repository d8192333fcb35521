import { pathLabel } from "@bergscope/core/pure";
import type { Problem, Step } from "@bergscope/core/shapes";
import { hasText, type Text } from "../i18n/text.ts";
import { FieldChip } from "../ui/field-chip.tsx";

/** What a step is about, in identifiers and values. */
function subjectOf({ op, path, from, to, change }: Step, { t }: Text, brief?: boolean): string {
  const column = pathLabel(path);
  if (!change) return column;
  switch (op) {
    case "add":
      return brief ? column : `${column} ${to}`;
    case "widen":
    case "move":
      if (brief && op === "widen") return `${from} → ${to}`;
      return from === null ? column : `${column} ${from} → ${to}`;
    case "insert":
      return t("common.rows", { count: Number(to) }) + (from ? ` → ${from}` : "");
    case "add-partition-field":
    case "drop-partition-field":
    case "replace-partition-field":
    case "upgrade-format":
    case "fast-forward":
      return [from, to].filter(Boolean).join(" → ");
    case "set-identifiers":
      return `${from ?? "–"} → ${to ?? "–"}`;
    default:
      return [column, to].filter(Boolean).join(" → ");
  }
}

/** A step's title. `brief` is for a line that several steps share. */
export function stepWords(step: Step, findings: readonly Problem[], text: Text, brief?: boolean) {
  const { op, verdict } = step;
  const isNarrowing = findings.some(({ code }) => code === "type_narrowed");
  const verb = op === "widen" && verdict === "refused" ? (isNarrowing ? "narrow" : "retype") : op;
  return {
    verb: hasText("change.ops", verb) ? text.t(`change.ops.${verb}`) : verb,
    subject: subjectOf(step, text, brief),
  };
}

export function StepChip({ step: { op, verdict, fieldId } }: { step: Step }) {
  // A refused add takes no id.
  return fieldId !== null && !(verdict === "refused" && op === "add") && <FieldChip id={fieldId} />;
}
