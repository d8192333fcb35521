import type { TableMetadata } from "../metadata/model.ts";
import type { Problem } from "../shapes/problem.ts";
import type { Schema } from "../shapes/schema.ts";

/** A finding on a change that is allowed. A refusal is thrown instead. */
export interface Remark extends Problem {
  verdict: "safe" | "breaking";
}

export const safe = (problem: Problem): Remark => ({ verdict: "safe", ...problem });
export const breaking = (problem: Problem): Remark => ({ verdict: "breaking", ...problem });

/** What the live files must show before a change may be committed. Metadata alone cannot tell. */
export type DataCheck =
  | { kind: "no-nulls"; fieldId: number }
  | { kind: "not-wider"; fieldId: number }
  | { kind: "spec-unused"; specId: number; column: string }
  | { kind: "no-equality-key"; columns: ReadonlyMap<number, string> };

export interface SchemaEdit {
  schema: Schema;
  lastColumnId?: number;
  remarks: Remark[];
  checks?: DataCheck[];
}

export interface ChangeResult {
  metadata: TableMetadata;
  remarks: Remark[];
  checks: DataCheck[];
}
