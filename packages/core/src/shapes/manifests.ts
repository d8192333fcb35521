import { z } from "zod";
import { problemShape } from "./problem.ts";

export const manifestListShape = z.object({
  manifests: z.array(
    z.object({
      path: z.string(),
      content: z.enum(["data", "deletes"]),
      /** The table's schema when the manifest was written. Null if its header does not say. */
      schemaId: z.int().nullable(),
      problem: problemShape.nullable(),
    }),
  ),
  next: z.string().nullable(),
});
export type ManifestList = z.infer<typeof manifestListShape>;
