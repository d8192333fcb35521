import { fail } from "./problem.ts";

const MIB = 1024 * 1024;

/** Well above real use. Past one, a read is refused instead of exhausting memory. */
export const LIMITS = {
  metadataBytes: 256 * MIB,
  wholeFileBytes: 1024 * MIB,
  blockBytes: 256 * MIB,
  avroRecords: 500_000,
  pageValues: 50_000_000,
  valueBytes: 32 * MIB,
  sqlFileBytes: 8 * MIB,
  typeDepth: 64,
  targetFields: 10_000,
  statements: 20_000,
  deletedRows: 20_000_000,
  equalityDeletes: 2_000_000,
};

export function checkLimit(limit: keyof typeof LIMITS, amount: number, file: string): void {
  if (amount > LIMITS[limit]) fail("limit_exceeded", { file, limit, max: LIMITS[limit] });
}
