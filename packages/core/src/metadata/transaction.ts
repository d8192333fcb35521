import type { TableMetadata } from "./model.ts";
import { requirementSubject, type TableRequirement, tableRequirements } from "./requirements.ts";
import { LAST_ADDED } from "./update-definition.ts";
import { commitTime, type TableUpdate, UPDATE_ACTIONS, updateDefinition } from "./updates.ts";

const DEFAULT_LOG_LENGTH = 100;

export interface TableCommit {
  updates: TableUpdate[];
  requirements: TableRequirement[];
}

/**
 * Gathers changes into one commit. A state in between is left out, unless a snapshot was written
 * in it: a hundred renames add one schema, and a rename that is taken back adds none.
 */
export class Transaction {
  readonly #now: number;
  readonly #requirements = new Map<string, TableRequirement>();
  /** The updates up to the last new snapshot, which nothing can replace, and their result. */
  readonly #fixed: TableUpdate[] = [];
  #fixedMetadata: TableMetadata;
  /** The later updates by subject, and those of them that change something. */
  #pending = new Map<string, TableUpdate>();
  #resolved: TableUpdate[] = [];
  /** The table after all updates so far. */
  metadata: TableMetadata;

  constructor(base: TableMetadata, now: number) {
    this.#now = now;
    this.#fixedMetadata = base;
    this.metadata = base;
    this.add({ updates: [], requirements: tableRequirements(base) });
  }

  #resolve(updates: TableUpdate[]) {
    const pending = new Map(this.#pending);
    for (const update of updates) {
      const subject = updateDefinition(update.action).subject(update);
      pending.delete(subject);
      pending.set(subject, update);
    }
    const resolution = {
      addedSchemaId: LAST_ADDED,
      addedSpecId: LAST_ADDED,
      addedSortOrderId: LAST_ADDED,
    };
    const resolved: TableUpdate[] = [];
    let metadata = this.#fixedMetadata;
    const rank = ({ action }: TableUpdate) => UPDATE_ACTIONS.indexOf(action);
    for (const given of [...pending.values()].sort((a, b) => rank(a) - rank(b))) {
      const { resolve, apply } = updateDefinition(given.action);
      const update = resolve(metadata, given, resolution);
      if (!update) continue;
      resolved.push(update);
      metadata = apply(metadata, update, this.#now);
    }
    return { pending, resolved, metadata };
  }

  /** The table as it would be with these updates too. They are not added. */
  metadataWith(updates: TableUpdate[]): TableMetadata {
    return this.#resolve(updates).metadata;
  }

  add({ updates, requirements }: TableCommit): void {
    // Only the first requirement on a subject has the base's value.
    for (const requirement of requirements) {
      const subject = requirementSubject(requirement);
      if (!this.#requirements.has(subject)) this.#requirements.set(subject, requirement);
    }
    if (!updates.length) return;
    const { pending, resolved, metadata } = this.#resolve(updates);
    const addsSnapshot = updates.some(({ action }) => action === "add-snapshot");
    if (addsSnapshot) {
      this.#fixed.push(...resolved);
      this.#fixedMetadata = metadata;
    }
    this.#pending = addsSnapshot ? new Map() : pending;
    this.#resolved = addsSnapshot ? [] : resolved;
    this.metadata = metadata;
  }

  get commit(): TableCommit {
    return {
      updates: [...this.#fixed, ...this.#resolved],
      requirements: [...this.#requirements.values()],
    };
  }
}

/** The version that a commit's updates make of `base`, which is stored in `file`. */
export function nextVersion(
  { metadata: base, file }: { metadata: TableMetadata; file: string },
  updates: TableUpdate[],
  now: number,
): TableMetadata {
  const next = updates.reduce(
    (metadata, update) => updateDefinition(update.action).apply(metadata, update, now),
    base,
  );
  const stated = Number.parseInt(next.properties["write.metadata.previous-versions-max"] ?? "", 10);
  const keep = Number.isNaN(stated) ? DEFAULT_LOG_LENGTH : Math.max(stated, 1);
  const moved = next.snapshotLog === base.snapshotLog ? undefined : next.snapshotLog.at(-1);
  return {
    ...next,
    lastUpdatedMs: moved?.timestampMs ?? commitTime(base, now),
    metadataLog: [...base.metadataLog, { file, timestampMs: base.lastUpdatedMs }].slice(-keep),
  };
}
