import { type Filter, rowTest } from "../../expressions/predicate.ts";
import { DIGEST_WORDS, digest } from "../../formats/digest.ts";
import { identityText } from "../../schema/equality.ts";
import { valuesAt } from "../../schema/prune.ts";
import { ancestryOf, type Located } from "../../schema/walk.ts";
import type { Problem } from "../../shapes/problem.ts";
import type { Cell, Schema } from "../../shapes/schema.ts";
import type { Scannable } from "../file-scan.ts";
import type { DifferingFiles } from "./differing-files.ts";
import { Ledger, type LedgerRow } from "./ledger.ts";
import { Settlement } from "./settlement.ts";
import { type SideName, sideRows } from "./side-rows.ts";

/** What is asked of two snapshots' rows. */
export interface Question {
  schema: Schema;
  key: Located[];
  filter?: Filter;
}

/** A row's key as text. A key with a NULL in it identifies nothing. */
function keyPrinter(key: Located[]): (row: Cell[]) => string | undefined {
  const parts = key.map((located) => ({
    located,
    column: ancestryOf(located).at(-1)?.index ?? 0,
    print: identityText(located.field.type),
  }));
  return (row) => {
    let text: string | undefined;
    for (const { located, column, print } of parts) {
      const cell = valuesAt(located, row[column] ?? null)[0] ?? null;
      if (cell === null) return undefined;
      text = `${text ?? "key"},${print(cell)}`;
    }
    return text;
  };
}

function matcher({ fields }: Schema, filter: Filter | undefined): (row: Cell[]) => boolean {
  if (!filter) return () => true;
  const test = rowTest(filter.predicate);
  const columns = filter.columns.map(({ id }) => fields.findIndex((field) => field.id === id));
  return (row) => test(columns.map((column) => row[column] ?? null));
}

/**
 * One reading of all files that differ, which settles the rows from a rank on, as many as a ledger
 * holds. It goes step by step, and always comes to the same result, so a cursor can outlive it.
 */
export class Pass {
  readonly ledger: Ledger;
  readonly notices = new Set<Problem>();
  steps = 0;
  /** There once all is read. */
  settlement: Settlement | undefined;
  readonly #sides;
  readonly #enter: (row: Cell[], file: number, position: number, sign: number) => void;
  readonly #isKeyed: boolean;

  constructor(
    table: Scannable,
    differing: DifferingFiles,
    { schema, key, filter }: Question,
    { start, capacity }: { start: number; capacity: number },
  ) {
    const ledger = new Ledger(start, capacity);
    this.ledger = ledger;
    this.#isKeyed = key.length > 0;
    // An update is wanted if either of its rows matches, so the other one must be read as well.
    const isOnKey = filter?.columns.every(({ id }) => key.some(({ field }) => field.id === id));
    const pushed = !key.length || isOnKey ? filter : undefined;
    const request = { schema, filter: pushed, notices: this.notices };
    const sideOf = (name: SideName, sign: number) => ({
      runs: sideRows(table, differing, name, request),
      sign,
      passed: 0,
      entered: 0,
      isDone: false,
    });
    this.#sides = [sideOf("from", -1), sideOf("to", 1)];

    const printers = schema.fields.map(({ type }) => identityText(type));
    const [keyOf, matches] = [keyPrinter(key), matcher(schema, pushed ? undefined : filter)];
    const [own, ofKey] = [new Uint32Array(DIGEST_WORDS), new Uint32Array(DIGEST_WORDS)];
    this.#enter = (values, file, position, sign) => {
      const keyText = keyOf(values);
      if (keyText !== undefined) {
        digest(keyText, ofKey);
        if (!ledger.mayHold(ofKey)) return;
      }
      const text = printers.map((print, column) => print(values[column])).join();
      digest(text, own);
      // A row without a key is its own, and so pairs with no other.
      const key = keyText === undefined ? own : ofKey;
      const row: LedgerRow = {
        row: own,
        key,
        file,
        position,
        size: text.length,
        matches: matches(values),
      };
      ledger.enter(row, sign);
    };
  }

  get passed(): number {
    return this.#sides.reduce((sum, { passed }) => sum + passed, 0);
  }

  /** The sides take turns, so that rows which were only rewritten cancel out before they pile up. */
  async step(): Promise<void> {
    const [side] = this.#sides
      .filter(({ isDone }) => !isDone)
      .sort((a, b) => a.entered - b.entered);
    this.steps++;
    if (!side) {
      this.settlement = new Settlement(this.ledger, this.#isKeyed);
      return;
    }
    const { done, value: run } = await side.runs.next();
    side.isDone = done === true;
    if (done) return;
    for (const [index, values] of run.rows.entries())
      this.#enter(values, run.file, run.positions[index] ?? 0, side.sign);
    side.passed = run.passed;
    side.entered += run.rows.length;
  }
}
