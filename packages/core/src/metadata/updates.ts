import { isSameSchema } from "../schema/diff.ts";
import type { Schema } from "../shapes/schema.ts";
import { schemaDigest } from "./base.ts";
import { LAYOUT_UPDATES, type LayoutUpdate } from "./layout-updates.ts";
import { MAIN, type Snapshot, type SnapshotRef, type TableMetadata } from "./model.ts";
import { printRef, printSnapshot } from "./print.ts";
import { printSchema } from "./schema-json.ts";
import { findSnapshot, schemaById, snapshotById } from "./snapshots.ts";
import { LAST_ADDED, type UpdateDefinition, type UpdateDefinitions } from "./update-definition.ts";

/** The updates of Iceberg's REST specification. Every commit is a list of them. */
export type TableUpdate =
  | { action: "upgrade-format-version"; formatVersion: number }
  | LayoutUpdate
  | { action: "add-schema"; schema: Schema; lastColumnId: number }
  | { action: "set-current-schema"; schemaId: number }
  | { action: "set-properties"; updates: Record<string, string> }
  | { action: "remove-properties"; removals: string[] }
  | { action: "add-snapshot"; snapshot: Snapshot }
  | { action: "set-snapshot-ref"; name: string; ref: SnapshotRef }
  | { action: "remove-snapshot-ref"; name: string };

/** Now, but later than all that the table has recorded: Java refuses logs that run backwards. */
export function commitTime(metadata: TableMetadata, now: number): number {
  const logged = metadata.snapshotLog.at(-1)?.timestampMs ?? 0;
  return Math.max(now, metadata.lastUpdatedMs + 1, logged + 1);
}

/** The schema that it came from goes first, in case an equal one is stored twice. */
function storedEqual({ schemas, schema: current }: TableMetadata, schema: Schema) {
  const origin = schemas.filter((each) => each["schema-id"] === schema["schema-id"]);
  return [...origin, current, ...schemas].find((each) => isSameSchema(each, schema));
}

const propertiesWhere = (
  properties: Record<string, string>,
  isKept: (key: string, value: string) => boolean,
) => Object.fromEntries(Object.entries(properties).filter(([key, value]) => isKept(key, value)));

const retentionKey = (ref: SnapshotRef) =>
  [ref.type, ref.maxRefAgeMs, ref.maxSnapshotAgeMs, ref.minSnapshotsToKeep].join();

/** In the order in which a commit sends them: a catalog checks each against those before it. */
const UPDATES: UpdateDefinitions<TableUpdate> = {
  "upgrade-format-version": {
    subject: () => "format version",
    resolve: ({ formatVersion }, update) =>
      update.formatVersion > formatVersion ? update : undefined,
    apply: (metadata, { formatVersion }) => ({ ...metadata, formatVersion }),
    toJson: ({ formatVersion }) => ({ "format-version": formatVersion }),
    effects: ({ formatVersion }) => [[`${formatVersion}`]],
    hasEffect: ({ formatVersion }, [wanted]) => formatVersion >= Number(wanted),
  },

  "add-schema": {
    subject: () => "added schema",
    resolve(metadata, update, resolution) {
      const stored = storedEqual(metadata, update.schema);
      resolution.addedSchemaId = stored?.["schema-id"] ?? LAST_ADDED;
      if (stored) {
        const usesIds = update.lastColumnId > metadata.lastColumnId;
        return usesIds ? { ...update, schema: stored } : undefined;
      }
      const highest = metadata.schemas.reduce(
        (most, each) => Math.max(most, each["schema-id"]),
        -1,
      );
      return { ...update, schema: { ...update.schema, "schema-id": highest + 1 } };
    },
    apply: (metadata, { schema, lastColumnId }) => ({
      ...metadata,
      schemas: metadata.schemas.includes(schema) ? metadata.schemas : [...metadata.schemas, schema],
      lastColumnId,
    }),
    toJson: ({ schema, lastColumnId }) => ({
      schema: printSchema(schema),
      "last-column-id": lastColumnId,
    }),
    effects: ({ schema }) => [[schemaDigest(schema)]],
    hasEffect: ({ schemas }, [digest]) =>
      schemas.findLast((schema) => schemaDigest(schema) === digest) !== undefined,
  },

  "set-current-schema": {
    subject: () => "current schema",
    resolve(metadata, update, { addedSchemaId }) {
      // A catalog refuses -1 for a schema that it already has.
      const schemaId = update.schemaId === LAST_ADDED ? addedSchemaId : update.schemaId;
      return schemaId === metadata.schema["schema-id"] ? undefined : { ...update, schemaId };
    },
    apply: (metadata, { schemaId }) => ({
      ...metadata,
      schema:
        (schemaId === LAST_ADDED && metadata.schemas.at(-1)) || schemaById(metadata, schemaId),
    }),
    toJson: ({ schemaId }) => ({ "schema-id": schemaId }),
    effects: ({ schemaId }) => (schemaId === LAST_ADDED ? [] : [[`${schemaId}`]]),
    hasEffect: ({ schema }, [schemaId]) => `${schema["schema-id"]}` === schemaId,
  },

  ...LAYOUT_UPDATES,

  "set-properties": {
    subject: ({ updates }) => `properties ${JSON.stringify(Object.keys(updates))}`,
    resolve({ properties }, update) {
      const updates = propertiesWhere(update.updates, (key, value) => properties[key] !== value);
      return Object.keys(updates).length ? { ...update, updates } : undefined;
    },
    apply: (metadata, { updates }) => ({
      ...metadata,
      properties: { ...metadata.properties, ...updates },
    }),
    toJson: ({ updates }) => ({ updates }),
    effects: ({ updates }) => Object.entries(updates),
    hasEffect: ({ properties }, [key = "", value]) => properties[key] === value,
  },

  "remove-properties": {
    subject: ({ removals }) => `properties ${JSON.stringify(removals)}`,
    resolve({ properties }, update) {
      const removals = update.removals.filter((key) => Object.hasOwn(properties, key));
      return removals.length ? { ...update, removals } : undefined;
    },
    apply: (metadata, { removals }) => ({
      ...metadata,
      properties: propertiesWhere(metadata.properties, (key) => !removals.includes(key)),
    }),
    toJson: ({ removals }) => ({ removals }),
    effects: ({ removals }) => removals.map((key) => [key]),
    hasEffect: ({ properties }, [key = ""]) => !Object.hasOwn(properties, key),
  },

  "add-snapshot": {
    subject: ({ snapshot }) => `snapshot ${snapshot.id}`,
    resolve: (_, update) => update,
    apply: (metadata, { snapshot }) => ({
      ...metadata,
      snapshots: [...metadata.snapshots, snapshot],
      lastSequenceNumber: snapshot.sequenceNumber,
      nextRowId: metadata.nextRowId + BigInt(snapshot.addedRows ?? 0),
    }),
    toJson: ({ snapshot }, base) => ({ snapshot: printSnapshot(snapshot, base.formatVersion) }),
    effects: ({ snapshot }) => [[snapshot.id]],
    hasEffect: (metadata, [id = null]) => findSnapshot(metadata, id) !== undefined,
  },

  "set-snapshot-ref": {
    subject: ({ name }) => `ref ${name}`,
    resolve({ refs }, update) {
      const [old, { ref }] = [refs.get(update.name), update];
      const isSame = old?.snapshotId === ref.snapshotId && retentionKey(old) === retentionKey(ref);
      return isSame ? undefined : update;
    },
    apply(metadata, { name, ref }, now) {
      const refs = new Map(metadata.refs).set(name, ref);
      if (name !== MAIN || ref.snapshotId === metadata.currentSnapshotId)
        return { ...metadata, refs };
      const { id: snapshotId, timestampMs: madeMs } = snapshotById(metadata, ref.snapshotId);
      // A snapshot that this commit adds is logged with its own time.
      const timestampMs = madeMs >= commitTime(metadata, 0) ? madeMs : commitTime(metadata, now);
      const snapshotLog = [...metadata.snapshotLog, { snapshotId, timestampMs }];
      return { ...metadata, refs, snapshotLog, currentSnapshotId: snapshotId };
    },
    toJson: ({ name, ref }) => ({ "ref-name": name, ...printRef(ref) }),
    effects: ({ name, ref }) => [[name, ref.snapshotId, retentionKey(ref)]],
    hasEffect({ refs, snapshotLog }, [name = "", id, retention], sinceMs) {
      const ref = refs.get(name);
      if (!ref || (retention ?? retentionKey(ref)) !== retentionKey(ref)) return false;
      const isLogged = ({ snapshotId, timestampMs }: (typeof snapshotLog)[number]) =>
        snapshotId === id && timestampMs > sinceMs;
      return ref.snapshotId === id || (name === MAIN && snapshotLog.some(isLogged));
    },
  },

  "remove-snapshot-ref": {
    subject: ({ name }) => `ref ${name}`,
    resolve: ({ refs }, update) => (refs.has(update.name) ? update : undefined),
    apply: (metadata, { name }) => ({
      ...metadata,
      refs: new Map([...metadata.refs].filter(([other]) => other !== name)),
    }),
    toJson: ({ name }) => ({ "ref-name": name }),
    effects: ({ name }) => [[name]],
    hasEffect: ({ refs }, [name = ""]) => !refs.has(name),
  },
};

export const UPDATE_ACTIONS = Object.keys(UPDATES);

export const isUpdateAction = (text: string): text is TableUpdate["action"] =>
  UPDATE_ACTIONS.includes(text);

export const updateDefinition = (action: TableUpdate["action"]): UpdateDefinition<TableUpdate> =>
  UPDATES[action];

/** The updates that turn one set of properties into another, one for each key. */
export function propertyUpdates(
  before: Record<string, string>,
  after: Record<string, string>,
): TableUpdate[] {
  const changed = Object.entries(after).filter(([key, value]) => before[key] !== value);
  const removed = Object.keys(before).filter((key) => !Object.hasOwn(after, key));
  return [
    ...changed.map(
      ([key, value]): TableUpdate => ({ action: "set-properties", updates: { [key]: value } }),
    ),
    ...removed.map((key): TableUpdate => ({ action: "remove-properties", removals: [key] })),
  ];
}

/** The update replaces the whole ref, so its retention is repeated. */
export const moveBranch = (
  { refs }: TableMetadata,
  name: string,
  snapshotId: string,
): TableUpdate => ({
  action: "set-snapshot-ref",
  name,
  ref: { ...refs.get(name), type: "branch", snapshotId },
});
