import {
  complementOf,
  contains,
  EVERYTHING,
  type Intervals,
  pointsOf,
} from "../../expressions/intervals.ts";
import {
  ALWAYS,
  cellOfKey,
  type Filter,
  NEVER,
  type Predicate,
  rowTest,
  type Term,
} from "../../expressions/predicate.ts";
import { BergscopeError, fail } from "../../problems/problem.ts";
import type { Field, Schema } from "../../shapes/schema.ts";
import type { Comparator, ConditionNode, OperandNode, Span, TestNode, ValueNode } from "../ast.ts";
import { parseCondition } from "../parse.ts";
import { written } from "../values.ts";
import { intervalsOf, MIRRORED, rowOrder } from "./comparisons.ts";
import { constantIn, typeOfConstant } from "./constants.ts";
import { likeOf } from "./like.ts";
import { type Operand, operandOf } from "./operands.ts";

/** Marks a failure with the part of the condition that it is about. */
function at<Result>({ span }: { span: Span }, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof BergscopeError) error.span ??= span;
    throw error;
  }
}

/** A test as it is wanted: true, or under an odd number of NOTs false. */
interface Wanted {
  text: string;
  isTrue: boolean;
  isNullSafe: boolean;
}

const joined = (isAnd: boolean, operands: Predicate[]): Predicate => ({
  kind: isAnd ? "and" : "or",
  operands,
});

/** Turns a condition into the predicate for the rows where it is true. */
class Binder {
  readonly columns: Field[] = [];
  readonly #schema: Schema;
  readonly #now: number;

  constructor(schema: Schema, now: number) {
    this.#schema = schema;
    this.#now = now;
  }

  #constant(node: ValueNode, { type, label }: Pick<Operand, "type" | "label">) {
    const constant = constantIn(node, type, this.#now);
    return constant === undefined
      ? fail("constant_incomparable", { column: label, type, value: written(node) })
      : constant;
  }

  #operand(node: OperandNode): Operand {
    return at(node, () => {
      if (node.kind === "function") return fail("filter_function", { name: node.name });
      if (node.kind === "column") return operandOf(node, this.#schema, this.columns, this.#now);
      const [type, label] = [typeOfConstant(node.value), written(node.value)];
      const constant = this.#constant(node.value, { type, label });
      const cell = constant && cellOfKey(type, constant.key);
      return { label, type, field: undefined, cellOf: () => cell };
    });
  }

  /** For a test that is true of these values, and false of all others but NULL. */
  #term(
    operand: Operand,
    { text, isTrue, isNullSafe }: Wanted,
    intervals: Intervals,
    more: Partial<Term> = {},
  ): Term {
    const acceptsNull = isNullSafe && !isTrue;
    return {
      kind: "term",
      ...operand,
      text,
      acceptsNull,
      intervals: isTrue ? intervals : complementOf(intervals),
      ...more,
    };
  }

  #isNull(operand: Operand, wanted: Wanted): Term {
    return this.#term(operand, wanted, [], { acceptsNull: wanted.isTrue });
  }

  #compare(left: OperandNode, operator: Comparator, right: OperandNode, wanted: Wanted): Predicate {
    const isNull = (node: OperandNode) => node.kind === "constant" && node.value.kind === "null";
    if (left.kind === "constant" && (right.kind !== "constant" || (isNull(left) && !isNull(right))))
      return this.#compare(right, MIRRORED[operator], left, wanted);
    const operand = this.#operand(left);
    if (right.kind === "constant") {
      const constant = at(right, () => this.#constant(right.value, operand));
      if (constant) return this.#term(operand, wanted, intervalsOf(operator, constant));
      return wanted.isNullSafe ? this.#isNull(operand, wanted) : NEVER;
    }
    const other = this.#operand(right);
    const orderIn = at(right, () => rowOrder(operand, other));
    const orders = intervalsOf(operator, { key: 0, isExact: true });
    return {
      kind: "opaque",
      test(row) {
        const order = orderIn(row);
        if (order !== null) return contains(orders, order) === wanted.isTrue;
        return wanted.isNullSafe && (operand.cellOf(row) === other.cellOf(row)) === wanted.isTrue;
      },
    };
  }

  #among({ left, items }: TestNode & { kind: "in" }, wanted: Wanted): Predicate {
    const operand = this.#operand(left);
    const others = items.flatMap((item) =>
      item.kind === "constant" ? [] : this.#compare(left, "=", item, wanted),
    );
    const constants = items.flatMap((item) =>
      item.kind === "constant" ? [at(item, () => this.#constant(item.value, operand))] : [],
    );
    // Beside a NULL, no value is known to be outside the list.
    if (!wanted.isTrue && constants.includes(null)) return NEVER;
    const keys = constants.flatMap((constant) => (constant?.isExact ? [constant.key] : []));
    return joined(!wanted.isTrue, [this.#term(operand, wanted, pointsOf(keys)), ...others]);
  }

  #like(node: TestNode & { kind: "like" }, wanted: Wanted): Predicate {
    const operand = this.#operand(node.left);
    if (operand.type !== "string")
      fail("like_needs_string", { column: operand.label, type: operand.type });
    const { intervals, accepts } = likeOf(node.pattern, node.escape, node.ignoresCase);
    if (!accepts || wanted.isTrue) return this.#term(operand, wanted, intervals, { accepts });
    return this.#term(operand, wanted, [], {
      intervals: EVERYTHING,
      accepts: (text) => !accepts(text),
    });
  }

  #test(node: TestNode, wanted: Wanted): Predicate {
    const { left } = node;
    switch (node.kind) {
      case "null":
        return this.#isNull(this.#operand(left), wanted);
      case "truth": {
        const operand = this.#operand(left);
        if (operand.type !== "boolean")
          fail("condition_expected", { column: operand.label, type: operand.type });
        return this.#term(operand, wanted, pointsOf([Number(node.value)]));
      }
      case "compare":
        return this.#compare(left, node.operator, node.right, wanted);
      case "between":
        return joined(wanted.isTrue, [
          this.#compare(left, ">=", node.low, wanted),
          this.#compare(left, "<=", node.high, wanted),
        ]);
      case "in":
        return this.#among(node, wanted);
      case "like":
        return this.#like(node, wanted);
    }
  }

  bind(node: ConditionNode, isTrue: boolean): Predicate {
    if (node.kind === "not") return this.bind(node.operand, !isTrue);
    if ("operands" in node)
      return joined(
        (node.kind === "and") === isTrue,
        node.operands.map((each) => this.bind(each, isTrue)),
      );
    const text = isTrue ? node.text : `NOT (${node.text})`;
    const wanted = {
      text,
      isTrue: isTrue !== Boolean(node.isNegated),
      isNullSafe: node.isNullSafe,
    };
    const predicate = at(node, () => this.#test(node, wanted));
    const operands = [
      node.left,
      "right" in node ? node.right : [],
      "items" in node ? node.items : [],
      "low" in node ? [node.low, node.high] : [],
    ].flat();
    if (operands.some(({ kind }) => kind !== "constant")) return predicate;
    return rowTest(predicate)([]) ? ALWAYS : NEVER;
  }
}

/** The filter for a condition, given as Spark SQL or as it was parsed. `now` is for `current_date`. */
export function filterOf(condition: string | ConditionNode, schema: Schema, now: number): Filter {
  const binder = new Binder(schema, now);
  const predicate = binder.bind(
    typeof condition === "string" ? parseCondition(condition) : condition,
    true,
  );
  return { predicate, columns: binder.columns };
}
