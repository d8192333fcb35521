import { z } from "zod";

export const differenceKindShape = z.enum([
  "added",
  "dropped",
  "renamed",
  "widened",
  "narrowed",
  "retyped",
  "moved",
  "made-optional",
  "made-required",
  "doc",
  "default",
  "identifier",
]);
export type DifferenceKind = z.infer<typeof differenceKindShape>;

/**
 * For a field that moved and yet has its old position, as others came, went or moved: a sibling
 * that it has changed sides with, and the side that it is on now.
 */
export const passedShape = z.object({ name: z.string(), side: z.enum(["before", "after"]) });
export type Passed = z.infer<typeof passedShape>;

export const differenceShape = z
  .object({
    kind: differenceKindShape,
    fieldId: z.int(),
    /** The field's names from the root: in the second schema, or in the first if it was dropped. */
    path: z.array(z.string()),
    /** What differs, as text: a name, a type, a position from 1, a doc or a default. */
    from: z.string().nullable(),
    to: z.string().nullable(),
    passed: passedShape.optional(),
  })
  .meta({ id: "Difference" });
export type Difference = z.infer<typeof differenceShape>;
