import type { TableMetadata } from "./model.ts";
import { isUpdateAction, type TableUpdate, updateDefinition } from "./updates.ts";

/** How a commit shows in its table afterwards, as plain data that can be stored. */
export interface CommitEffects {
  uuid: string | null;
  /** The last time that the table had logged before it. */
  sinceMs: number;
  /** Each is an update's action, then what its definition looks for. */
  effects: string[][];
}

export const effectsOf = (base: TableMetadata, updates: TableUpdate[]): CommitEffects => ({
  uuid: base.uuid,
  sinceMs: base.snapshotLog.at(-1)?.timestampMs ?? 0,
  effects: updates.flatMap((update) =>
    updateDefinition(update.action)
      .effects(update)
      .map((effect) => [update.action, ...effect]),
  ),
});

/** Whether a commit with no reply was applied, even if others have committed since. */
export function showsCommit(metadata: TableMetadata, { uuid, sinceMs, effects }: CommitEffects) {
  return (
    metadata.uuid === uuid &&
    effects.every(
      ([action = "", ...effect]) =>
        isUpdateAction(action) && updateDefinition(action).hasEffect(metadata, effect, sinceMs),
    )
  );
}
