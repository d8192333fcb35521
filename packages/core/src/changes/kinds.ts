import type { TableMetadata } from "../metadata/model.ts";
import { fieldsById } from "../schema/walk.ts";
import type { Change } from "../shapes/change.ts";
import {
  makeOptional,
  makeRequired,
  setDefault,
  setDoc,
  setIdentifiers,
  widen,
} from "./attributes.ts";
import type { ChangeDefinition, DefinitionOf, Description } from "./definition.ts";
import { restore, rollback, undrop } from "./going-back.ts";
import { addPartitionField, dropPartitionField, replacePartitionField } from "./partitioning.ts";
import { setProperty, upgradeFormat } from "./properties.ts";
import { createRef, dropRef, fastForward, replaceRef } from "./refs.ts";
import { insert } from "./rows.ts";
import { setSortOrder } from "./sort-order.ts";
import { add, drop, move, rename } from "./structure.ts";

const KINDS: { [Op in Change["op"]]: DefinitionOf<Op> } = {
  add,
  drop,
  rename,
  move,
  widen,
  "make-optional": makeOptional,
  "make-required": makeRequired,
  "set-doc": setDoc,
  "set-default": setDefault,
  "set-identifiers": setIdentifiers,
  undrop,
  restore,
  rollback,
  insert,
  "add-partition-field": addPartitionField,
  "drop-partition-field": dropPartitionField,
  "replace-partition-field": replacePartitionField,
  "set-sort-order": setSortOrder,
  "set-property": setProperty,
  "upgrade-format": upgradeFormat,
  "create-ref": createRef,
  "replace-ref": replaceRef,
  "drop-ref": dropRef,
  "fast-forward": fastForward,
};

export const definitionOf = ({ op }: Pick<Change, "op">): ChangeDefinition<Change> => KINDS[op];

/** What a change touches, in the names of the moment. */
export function describeChange(
  before: TableMetadata,
  after: TableMetadata,
  change: Change,
): Description {
  const fieldId = "fieldId" in change ? change.fieldId : null;
  const path = fieldsById(before.schema).get(fieldId ?? -1)?.path ?? [];
  return {
    fieldId,
    path,
    from: null,
    to: null,
    ...definitionOf(change).describe(change, before, after),
  };
}

export function fieldIdsIn(change: Change): number[] {
  const ids = new Set<number>();
  definitionOf(change).mapFieldIds(change, (id) => {
    ids.add(id);
    return id;
  });
  return [...ids];
}

/**
 * Pending changes address a column that they add by the id it will get. When someone else has taken
 * ids meanwhile, this shifts those references, so that none lands on the other person's column.
 */
export function rebaseChanges(
  changes: Change[],
  oldLastColumnId: number,
  lastColumnId: number,
): Change[] {
  const shift = (id: number) => (id > oldLastColumnId ? id + lastColumnId - oldLastColumnId : id);
  return changes.map((change) => definitionOf(change).mapFieldIds(change, shift));
}

export const mayReadEveryFile = (change: Pick<Change, "op">): boolean =>
  definitionOf(change).restsOnData !== undefined;
