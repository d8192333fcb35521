import { z } from "zod";

export const problemShape = z
  .object({
    code: z.string(),
    params: z.record(z.string(), z.union([z.string(), z.number()])),
    /** In English; a client words `code` and `params` in its reader's language. */
    message: z.string(),
  })
  .meta({ id: "Problem" });
export type Problem = z.infer<typeof problemShape>;

export const failureShape = z
  .object({
    error: z.object({
      ...problemShape.shape,
      line: z.int().optional(),
      column: z.int().optional(),
      /** The statement that was refused, in UTF-16 code units of the SQL that was sent. */
      span: z.object({ start: z.int(), end: z.int() }).optional(),
    }),
  })
  .meta({ id: "Failure" });
export type Failure = z.infer<typeof failureShape>;
