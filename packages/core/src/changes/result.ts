import type { AppendTarget } from "../metadata/model.ts";
import type { TableCommit } from "../metadata/transaction.ts";
import { problem } from "../problems/problem.ts";
import type { Problem } from "../shapes/problem.ts";
import type { Schema, StructCell } from "../shapes/schema.ts";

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

/** What a change to the columns gives. `applyChange` checks it and turns it into updates. */
export interface SchemaEdit {
  schema: Schema;
  lastColumnId?: number;
  remarks: Remark[];
  checks?: DataCheck[];
}

export interface ChangeResult extends TableCommit {
  /** The first says what the change itself does, and the rest what follows from it. */
  remarks: Remark[];
  checks: DataCheck[];
  /** Checked rows to append. The plan writes their files, and adds the snapshot's updates. */
  rows?: StructCell[];
  /** The branch that gets them, if not main, with the retention of one that is new. */
  branch?: AppendTarget;
}

export const unchanged = (): ChangeResult => ({
  updates: [],
  requirements: [],
  checks: [],
  remarks: [safe(problem("no_change", {}))],
});
