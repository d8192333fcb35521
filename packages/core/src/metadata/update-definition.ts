import type { JsonObject } from "../formats/json.ts";
import type { TableMetadata } from "./model.ts";

/** In place of an id: the one that the same commit added last. */
export const LAST_ADDED = -1;

/** What the updates of one commit tell each other while they are resolved. */
export interface Resolution {
  addedSchemaId: number;
  addedSpecId: number;
  addedSortOrderId: number;
}

export interface UpdateDefinition<Update> {
  /** Of two pending updates with one subject, the later takes the earlier's place. */
  subject(update: Update): string;
  /** The update with the ids that it gets in this metadata; undefined if it changes nothing. */
  resolve(metadata: TableMetadata, update: Update, resolution: Resolution): Update | undefined;
  apply(metadata: TableMetadata, update: Update, now: number): TableMetadata;
  /** Its members in a REST request. */
  toJson(update: Update, base: TableMetadata): JsonObject;
  /** Short texts by which `hasEffect` can tell later, in any process, whether it was committed. */
  effects(update: Update): string[][];
  hasEffect(metadata: TableMetadata, effect: string[], sinceMs: number): boolean;
}

export type UpdateDefinitions<Update extends { action: string }> = {
  [Action in Update["action"]]: UpdateDefinition<Extract<Update, { action: Action }>>;
};
