import { mayHoldValues } from "../changes/net-effect.ts";
import type { TableMetadata } from "../metadata/model.ts";
import { fieldsById, isPrimitive, subtreeOf } from "../schema/walk.ts";
import type { Field } from "../shapes/schema.ts";

/** The statement that first copied some values, or the first that may have left rows out. */
export interface Copy {
  index: number;
  isPartial: boolean;
}

/** By the id of the primitive field that the values come from. A field's own need no copy. */
type Values = Map<number, Copy | undefined>;

const leafIdsOf = (field: Field) =>
  subtreeOf(field).flatMap(({ id, type }) => (isPrimitive(type) ? id : []));

/** Follows which of a table's fields hold whose values, as far as the text of statements tells. */
export class ValueFlow {
  readonly #base: TableMetadata;
  readonly #held = new Map<number, Values>();
  readonly #exported: { values: Values; isKept(): boolean }[] = [];
  /** The fields that were filled from another table. */
  readonly #imported = new Map<number, Copy>();

  constructor(base: TableMetadata) {
    this.#base = base;
  }

  #heldBy(id: number): Values {
    const known = this.#held.get(id);
    if (known) return known;
    const stored = fieldsById(this.#base.schema).get(id);
    const values: Values = new Map(
      stored && mayHoldValues(this.#base, stored) ? [[id, undefined]] : [],
    );
    this.#held.set(id, values);
    return values;
  }

  #valuesOf(fields: Field[], copy?: Copy): Values {
    const all = fields.flatMap(leafIdsOf).flatMap((id) => [...this.#heldBy(id)]);
    return new Map(
      all.map(([id, earlier]) => [
        id,
        copy?.isPartial && !earlier?.isPartial ? copy : (earlier ?? copy),
      ]),
    );
  }

  /** New rows give these fields values of their own. */
  insert(fields: Field[]): void {
    for (const id of fields.flatMap(leafIdsOf)) this.#heldBy(id).set(id, undefined);
  }

  /** The assignments of one statement, which all read the row as it was. */
  assign(
    assignments: { target: Field; sources: Field[]; isImported: boolean }[],
    copy: Copy,
  ): void {
    const given = assignments.map(({ sources }) => this.#valuesOf(sources, copy));
    for (const [at, { target, isImported }] of assignments.entries()) {
      if (isImported) this.#imported.set(target.id, copy);
      for (const id of leafIdsOf(target)) {
        const kept = [...this.#heldBy(id)].filter(([origin]) => copy.isPartial || origin === id);
        this.#held.set(id, new Map([...(given[at] ?? []), ...kept]));
      }
    }
  }

  /** The values go into another table, which keeps them unless it is dropped. */
  export(fields: Field[], copy: Copy, isKept: () => boolean): void {
    this.#exported.push({ values: this.#valuesOf(fields, copy), isKept });
  }

  hasValues(field: Field): boolean {
    return leafIdsOf(field).some((id) => this.#heldBy(id).has(id));
  }

  /** What gave `target` values of `origin`. */
  copyBetween(origin: Field, target: Field): Copy | undefined {
    const values = this.#valuesOf([target]);
    return leafIdsOf(origin)
      .map((id) => values.get(id))
      .find(Boolean);
  }

  importInto(target: Field): Copy | undefined {
    return this.#imported.get(target.id);
  }

  /** Tells for a dropped field what keeps all its values, in the remaining fields or elsewhere. */
  copiesIn(remaining: Field[]): (dropped: Field) => Copy | undefined {
    const exported = this.#exported.flatMap(({ values, isKept }) => (isKept() ? [...values] : []));
    const kept = new Map([...exported, ...this.#valuesOf(remaining)]);
    return (dropped) => {
      const copies = leafIdsOf(dropped).flatMap((id) =>
        this.#heldBy(id).has(id) ? [kept.get(id)] : [],
      );
      return copies.every(Boolean) ? copies[0] : undefined;
    };
  }
}
