import { type Namesake, shownParts } from "../catalog/names.ts";
import type { Table } from "../catalog/table.ts";
import type { Scannable } from "../scan/file-scan.ts";
import type { Change } from "../shapes/change.ts";
import type { Problem } from "../shapes/problem.ts";
import type { Schema } from "../shapes/schema.ts";
import type { TableEntry } from "../shapes/table.ts";
import { ValueFlow } from "./value-flow.ts";

/** A statement, and the table as it leaves it. */
export interface Moment {
  index: number;
  /** The table's name as the statement has it. */
  written: string[];
  after: Scannable;
}

/** A statement whose changes were made. Its states lack their snapshots: see `withSnapshots`. */
export interface AppliedStatement extends Moment {
  changes: Change[];
  before: Scannable;
}

/** Each INSERT copies these lists, so keeping them for every statement would take the square. */
const withoutSnapshots = ({ files, metadata }: Scannable): Scannable => ({
  files,
  metadata: { ...metadata, snapshots: [], snapshotLog: [] },
});

/** One table on its way through a script. Statements are known by their indexes. */
export class ReviewedTable {
  /** The open table that it is, or that it replaces. */
  readonly origin: TableEntry | undefined;
  readonly firstName: string[];
  readonly isCreated: boolean;
  readonly applied: AppliedStatement[] = [];
  /** The last statement that set each field's values, by its id. */
  readonly lastFills = new Map<number, Moment>();
  /** What has been said of how its name is read, which is said only once. */
  readonly notes = new Set<string>();
  /** The schemas that are stored, or under which the script made files or a partition spec. */
  #schemasInUse = new Set<Schema>();
  namesake: Namesake;
  /** After the last statement that was applied. */
  latest: Scannable | undefined;
  /** As it was opened or created. None if it could not be read, or is made of a query. */
  base: Table | undefined;
  failure: Problem | undefined;
  flow: ValueFlow | undefined;
  /** The statement after which its columns are not known. */
  unknownAfter: number | undefined;
  /** The first statement that may have changed its rows or snapshots unseen. */
  writtenAt: number | undefined;
  /** The statement that made it in place of another, whose snapshots and refs it keeps unseen. */
  replacedAt: number | undefined;
  droppedAt: number | undefined;

  constructor(namesake: Namesake, origin: TableEntry | undefined) {
    this.namesake = namesake;
    this.origin = origin;
    this.isCreated = namesake.entry !== origin;
    this.firstName = shownParts(namesake.entry);
  }

  start(base: Table): void {
    this.base = base;
    this.latest = base;
    this.#schemasInUse = new Set(base.metadata.schemas);
    this.flow = new ValueFlow(base.metadata);
  }

  /** Forgets the schemas in between, since each new one is compared with all that the table has. */
  apply({ before, after, ...statement }: AppliedStatement): void {
    const { schema, schemas, snapshots, specs } = after.metadata;
    if (snapshots !== before.metadata.snapshots || specs !== before.metadata.specs)
      this.#schemasInUse.add(schema);
    // The last one stays, so that no id is given twice.
    const kept = schemas.filter(
      (each) => this.#schemasInUse.has(each) || each === schema || each === schemas.at(-1),
    );
    this.latest =
      kept.length < schemas.length
        ? { ...after, metadata: { ...after.metadata, schemas: kept } }
        : after;
    this.applied.push({
      ...statement,
      before: withoutSnapshots(before),
      after: withoutSnapshots(this.latest),
    });
  }

  /** An applied statement's state, to be read. No statement removes a snapshot. */
  withSnapshots({ files, metadata }: Scannable): Scannable {
    return { files, metadata: { ...metadata, snapshots: this.latest?.metadata.snapshots ?? [] } };
  }

  /** After the statements so far, if that is known. */
  get current(): Table | undefined {
    const { base, unknownAfter, namesake } = this;
    if (!base || unknownAfter !== undefined) return undefined;
    return {
      ...base,
      ...this.latest,
      handle: { ...base.handle, entry: namesake.entry },
    };
  }
}
