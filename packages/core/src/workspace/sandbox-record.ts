import { z } from "zod";
import { checkpointShape } from "../metadata/checkpoint.ts";
import { decoding, fail } from "../problems/problem.ts";
import { fromUtf8, toUtf8 } from "../schema/bytes.ts";
import type { Storage } from "../storage/storage.ts";

/** What Bergscope keeps beside a sandbox table. Engines ignore the file. */
export const RECORD_FILE = "bergscope.json";
const VERSION = 1;

const recordShape = z.object({
  /** The files that the table was created with: a reset goes back to them. */
  files: z.array(z.string()),
  original: z
    .object({
      catalog: z.string().optional(),
      namespace: z.array(z.string()),
      name: z.string(),
      id: z.string().optional(),
      /** How the original was when it was copied. Release 0.1.0 kept only the schema. */
      schemaId: z.int(),
      lastColumnId: z.int().optional(),
      snapshotId: z.string().nullish(),
      checkpoint: checkpointShape.optional(),
      placements: z.array(z.object({ folder: z.string(), location: z.string() })),
      allowed: z.array(z.string()),
    })
    .optional(),
});
export type SandboxRecord = z.infer<typeof recordShape>;

export const recordBytes = (record: SandboxRecord): Uint8Array =>
  toUtf8(`${JSON.stringify({ version: VERSION, ...record }, null, 2)}\n`);

/** Undefined for a table that someone copied into the sandbox. */
export async function readRecord(storage: Storage, folder: string) {
  const file = `${folder}/${RECORD_FILE}`;
  if (!(await storage.stat(file))) return undefined;
  return decoding(file, async (): Promise<SandboxRecord> => {
    const json = JSON.parse(fromUtf8(await storage.read(file)));
    if (json.version > VERSION) fail("sandbox_too_new", { file });
    return recordShape.parse(json);
  });
}
