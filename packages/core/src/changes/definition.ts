import type { TableMetadata } from "../metadata/model.ts";
import type { Change, ChangeOf, Position } from "../shapes/change.ts";
import type { Step } from "../shapes/preview.ts";
import type { ChangeResult, SchemaEdit } from "./result.ts";

export type Description = Pick<Step, "fieldId" | "path" | "from" | "to">;

export type FieldIdMap = (id: number) => number;

/** A pending column that leaves a draft, with the fields inside it. */
export interface RemovedColumn {
  has(id: number): boolean;
  /** Where it stood, for a change that was placed beside it. */
  position: Position;
  /** Whether the user took it out. If not, no value may go with it. */
  isIntended: boolean;
}

/** All that Bergscope knows of one kind of change, apart from its syntax and its words. */
export interface ChangeDefinition<Kind extends Change> {
  /** Pure: a refusal is thrown, and what only the files can tell is returned as `checks`. */
  apply(metadata: TableMetadata, change: Kind): SchemaEdit | ChangeResult;

  /** What it does, beyond the id and path of its `fieldId`. It is asked of refused changes too. */
  describe(change: Kind, before: TableMetadata, after: TableMetadata): Partial<Description>;

  /** The change with each field id that it refers to replaced. */
  mapFieldIds(change: Kind, map: FieldIdMap): Kind;

  /** Whether it still breaks a reader or writer once the whole commit is seen. By default it does. */
  breaksInTheEnd?(change: Kind, base: TableMetadata, result: TableMetadata): boolean;

  /**
   * For a verdict that only the live files can prove. If another writer appends before the commit,
   * it is either checked again, or a conflict because the user must see those rows first. With
   * `refs`, it is a conflict only if a ref that the change requires may have moved.
   */
  restsOnData?: "recheck" | "conflict" | "refs";

  // How a click merges with the pending changes of a draft.

  /** It overwrites an earlier change with the same subject. With none, it is always appended. */
  subject?(change: Kind): string;
  /** The pending add of its field with this change made in it, or null if that cancels the add. */
  mergeIntoAdd?(change: Kind, add: ChangeOf<"add">): ChangeOf<"add"> | null | undefined;
  /** An earlier change with this one made in it, null if they cancel out, and undefined if unrelated. */
  mergeInto?(change: Kind, earlier: Change): Change | null | undefined;
  /** The kinds that it must stay behind. */
  staysAfter?: Change["op"][];
  /** It sees the whole schema as it is at its place, so no change may be moved past it. */
  isBarrier?: true;
  /** The change once a column that it refers to is removed. By default, and with null, it goes too. */
  without?(change: Kind, removed: RemovedColumn): Kind | null;
}

export type DefinitionOf<Op extends Change["op"]> = ChangeDefinition<ChangeOf<Op>>;

/** What the kinds that change one field, named by `fieldId`, have in common. */
export const ON_ONE_FIELD = {
  describe: () => ({}),
  mapFieldIds: <Kind extends { fieldId: number }>(change: Kind, map: FieldIdMap): Kind => ({
    ...change,
    fieldId: map(change.fieldId),
  }),
  subject: ({ op, fieldId }: { op: string; fieldId: number }) => `${op} ${fieldId}`,
};
