/** The parts of core that a page can import without any file format's decoder. */

export {
  fits,
  fullName,
  isLessonTable,
  LESSON_NAMESPACE,
  partsOf,
  shownCatalog,
  shownParts,
  withoutDemo,
} from "./catalog/names.ts";
export { isRefusedListing } from "./catalog/refused-listing.ts";
export { mayReadEveryFile, rebaseChanges } from "./changes/kinds.ts";
export { KNOWN_PROPERTIES, valuesOfProperty } from "./changes/known-properties.ts";
export { sampleRows } from "./changes/sample-rows.ts";
export { canTransform, splitTransform, termText } from "./changes/terms.ts";
export { markdownCode, markdownRow } from "./formats/markdown.ts";
export { periodText } from "./manifests/period-text.ts";
export { choicesText } from "./problems/choices.ts";
export { ENGINE_LIMITS, type EngineLimit } from "./problems/dialects.ts";
export { MESSAGES, type ProblemCode } from "./problems/messages.ts";
export {
  entriesOf,
  levelOf,
  REVIEW_LEVELS,
  type ReviewEntry,
  type ReviewLevel,
} from "./review/entries.ts";
export { markdownReport } from "./review/markdown-report.ts";
export {
  adviceOf,
  countsOf,
  describeMention,
  levelLabel,
  needsLook,
  rowsText,
  scopeOf,
} from "./review/report-parts.ts";
export { inScriptOrder, isUndoScript } from "./review/script-order.ts";
export { changedFields } from "./schema/equality.ts";
export { shortestFloat } from "./schema/floats.ts";
export {
  canWiden,
  hasLiterals,
  needsFormatV3,
  primitiveOf,
  typeLabel,
  typeText,
} from "./schema/types.ts";
export {
  ancestryOf,
  childrenOf,
  fieldsById,
  isPrimitive,
  isStruct,
  type Located,
  pathLabel,
  siblingsOf,
  subtreeOf,
} from "./schema/walk.ts";
export { asComment, commentOut } from "./sql/comments.ts";
export { type CellCondition, cellConditions, withCondition } from "./sql/conditions/from-cell.ts";
export { ENGINES } from "./sql/dialects/limits.ts";
export { sqlPath } from "./sql/dialects/quote.ts";
export { sparkName, sparkPath } from "./sql/dialects/spark/text.ts";
export { withoutCommitted } from "./sql/draft/committed.ts";
export {
  type DraftTarget,
  type LeftOut,
  rebased,
  withChanges,
  withoutSteps,
} from "./sql/draft/revise.ts";
export { tokensOf } from "./sql/lexer.ts";
export { fixPunctuation } from "./sql/punctuation.ts";
export {
  appendStatements,
  endsInProse,
  partitionScript,
  placeOf,
  splitStatements,
  startsWith,
  statementsOf,
  tableNameOf,
} from "./sql/script.ts";
