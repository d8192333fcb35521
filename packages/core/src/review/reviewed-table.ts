import { type Namesake, shownParts } from "../catalog/names.ts";
import type { Table } from "../catalog/table.ts";
import type { Scannable } from "../scan/file-scan.ts";
import type { Change } from "../shapes/change.ts";
import type { Problem } from "../shapes/problem.ts";
import type { TableEntry } from "../shapes/table.ts";
import { ValueFlow } from "./value-flow.ts";

/** A statement, and the table as it leaves it. */
export interface Moment {
  index: number;
  /** The table's name as the statement has it. */
  written: string[];
  after: Scannable;
}

/** A statement whose changes were made. */
export interface AppliedStatement extends Moment {
  changes: Change[];
  before: Scannable;
}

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
  namesake: Namesake;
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
    this.flow = new ValueFlow(base.metadata);
  }

  /** After the statements so far, if that is known. */
  get current(): Table | undefined {
    const { base, unknownAfter, namesake } = this;
    if (!base || unknownAfter !== undefined) return undefined;
    return {
      ...base,
      ...this.applied.at(-1)?.after,
      handle: { ...base.handle, entry: namesake.entry },
    };
  }
}
