import { ancestryOf, hasLiterals, isStruct, type Located } from "@bergscope/core/pure";
import type { Position } from "@bergscope/core/shapes";
import type { Text } from "../../../i18n/text.ts";
import type { Editor } from "../../../table/draft/use-draft.ts";
import type { Option } from "../../../ui/option.tsx";
import { nudge } from "./tree-rows.ts";

/** An action that needs more than a click. */
export type Form =
  | { kind: "add"; parent: Located | null; position: Position }
  | { kind: "doc" | "default" | "precision"; located: Located };

/** Nothing at or below a map's key can change. */
export const isFixed = (located: Located) => ancestryOf(located).some(({ role }) => role === "key");

/** A list's element and a map's value have no name or place of their own. */
export const isNamed = (located: Located) => located.role === "field" && !isFixed(located);

/** What can be done to one field, by menu, button or key. */
export function fieldActions(located: Located, editor: Editor, open: (form: Form) => void) {
  const { field, parent } = located;
  const fieldId = field.id;
  const add = (position: Position, to = parent) => open({ kind: "add", parent: to, position });
  return {
    addAbove: () => add({ before: fieldId }),
    addBelow: () => add({ after: fieldId }),
    addInside: () => add("last", located),
    moveUp: () => editor.edit({ make: (now) => nudge(now.acceptedSchema, fieldId, -1) }),
    moveDown: () => editor.edit({ make: (now) => nudge(now.acceptedSchema, fieldId, 1) }),
    required: () =>
      editor.make({ op: field.required ? "make-optional" : "make-required", fieldId }),
    doc: () => open({ kind: "doc", located }),
    default: () => open({ kind: "default", located }),
    precision: () => open({ kind: "precision", located }),
    identifier: () =>
      editor.edit({
        make({ acceptedSchema: { "identifier-field-ids": ids = [] } }) {
          const fieldIds = ids.includes(fieldId)
            ? ids.filter((id) => id !== fieldId)
            : [...ids, fieldId];
          return [{ op: "set-identifiers", fieldIds }];
        },
      }),
    drop: () => editor.make({ op: "drop", fieldId }),
    revert: () =>
      editor.edit({ remove: (step) => step.fieldId === fieldId && step.verdict !== "refused" }),
  };
}

export type ActionId = keyof ReturnType<typeof fieldActions>;

export function menuItems(
  located: Located,
  { isIdentifier, formatVersion }: { isIdentifier: boolean; formatVersion: number },
  { t }: Text,
): Option<ActionId>[] {
  const { type, required } = located.field;
  const toggle: Option<ActionId> = {
    id: "required",
    text: t(required ? "change.menu.optional" : "change.menu.required"),
  };
  const plain = (
    id: "addAbove" | "addBelow" | "addInside" | "moveUp" | "moveDown" | "doc" | "drop",
  ) => ({
    id,
    text: t(`change.menu.${id}`),
  });
  const inside = isStruct(type) ? [plain("addInside")] : [];
  if (!isNamed(located)) return [...inside, toggle];
  const ofValues: Option<ActionId>[] = [
    {
      id: "default",
      text: t("change.menu.default"),
      isDisabled: formatVersion < 3,
      description: formatVersion < 3 && t("change.form.needsV3"),
    },
    {
      id: "identifier",
      text: t(isIdentifier ? "change.menu.notIdentifier" : "change.menu.identifier"),
    },
  ];
  return [
    plain("addAbove"),
    plain("addBelow"),
    ...inside,
    plain("moveUp"),
    plain("moveDown"),
    toggle,
    plain("doc"),
    ...(hasLiterals(type) ? ofValues : []),
    plain("drop"),
  ];
}
