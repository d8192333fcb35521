/** The parts of core that a page can import without any file format's decoder. */

export { rebaseChanges } from "./changes/rebase.ts";
export { MESSAGES, type ProblemCode } from "./problems/messages.ts";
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
export { sparkName, sparkPath } from "./sql/dialects/spark/text.ts";
export { fixPunctuation } from "./sql/punctuation.ts";
