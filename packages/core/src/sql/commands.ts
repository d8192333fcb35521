/** The statements that a review follows and Bergscope does not run. commands.peggy builds them. */

import type { Path, Span } from "./ast.ts";

export type Command =
  | { kind: "use"; catalog?: string; path: Path; isNamespace?: boolean }
  | { kind: "set"; name: string; value: string }
  | { kind: "create-namespace" | "drop-namespace"; path: Path }
  | { kind: "drop-table"; table: Path; ifPresent: boolean; purges: boolean }
  | { kind: "rename-table"; table: Path; ifPresent: boolean; to: Path }
  | {
      kind: "create-table";
      verb: "create" | "replace" | "create or replace";
      /** Where the verb's words end. */
      verbEnd: number;
      table: Path;
      ifAbsent: boolean;
      /** Whether it lists all its columns, and is neither temporary nor external. */
      isDeclared: boolean;
      /** Whether it is made of a query or another table. */
      isFilled: boolean;
    }
  | {
      kind: "write";
      table: Path;
      /** Trino's `table@branch`. */
      branch?: string;
      alias?: string;
      /** Those of UPDATE, and of MERGE for matched rows. `SET *` has no path. */
      assignments: { path: Path | null; value: Span }[];
      /** Whether a condition may leave rows out. */
      isPartial: boolean;
      /** Whether its values may come from another table, as in MERGE. */
      hasSource?: boolean;
      inserts?: { overwrites: boolean; columns: string[] | null };
    };

export type CommandOf<Kind extends Command["kind"]> = Command & { kind: Kind };
