import fc from "fast-check";

/** Seeded conditions, each with its own evaluation in three-valued logic. It shares no code with the product. */

const bytes = (text) => Buffer.from(text);
const order = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
const numbers = (a, b) =>
  order(Number.isNaN(Number(a)), Number.isNaN(Number(b))) || order(Number(a), Number(b));
const whole = (a, b) => order(BigInt(`${a}`.replace(".", "")), BigInt(`${b}`.replace(".", "")));
const quoted = (cell) => `'${cell}'`;
const LONG = "long string that bounds cut ";

/** For each type: cells that lie at its edges, how they are ordered, and how one is written. */
export const DOMAINS = {
  int: { cells: [-2147483648, -11, -1, 0, 1, 9, 10, 2147483647], compare: whole, literal: String },
  long: {
    cells: [
      "-9223372036854775808",
      "-2147483648",
      "-1",
      "0",
      "10",
      "9007199254740992",
      "9007199254740993",
    ],
    compare: whole,
    literal: String,
  },
  float: {
    cells: ["-Infinity", -0, 0, 0.5, Math.fround(1.1), "NaN"],
    compare: numbers,
    literal: (cell) =>
      Object.is(cell, -0) ? "-0.0" : typeof cell === "string" ? quoted(cell) : `${cell}`,
  },
  decimal: {
    cells: ["-10.01", "-0.01", "0.00", "0.09", "0.10", "99.99"],
    compare: whole,
    literal: String,
  },
  string: {
    cells: ["", "a", "ab", "abc", "b%", "é", "\uFF5E", "😀", "😀x", `${LONG}1`, `${LONG}2`],
    compare: (a, b) => Buffer.compare(bytes(a), bytes(b)),
    literal: quoted,
  },
  date: {
    cells: ["1969-12-01", "1969-12-31", "1970-01-01", "2026-02-28", "2026-03-01"],
    compare: order,
    literal: (cell) => `DATE '${cell}'`,
  },
  timestamptz: {
    cells: [
      "1969-12-31T23:59:59.999999",
      "1970-01-01T00:00:00.000000",
      "2026-02-28T23:59:59.999999",
      "2026-03-01T00:00:00.000000",
      "2026-03-01T00:00:00.000001",
    ].map((text) => `${text}+00:00`),
    compare: order,
    literal: quoted,
  },
  boolean: { cells: [false, true], compare: order, literal: String },
  uuid: {
    cells: ["0", "7", "8", "f"].map((digit) => `${digit}0000000-0000-0000-0000-000000000001`),
    compare: order,
    literal: quoted,
  },
};
DOMAINS.double = { ...DOMAINS.float, cells: [...DOMAINS.float.cells, 1.1] };

export const domainOf = (type) => DOMAINS[type.replace(/\(.*/, "")];

const OPERATORS = { "=": [0], "<>": [-1, 1], "<": [-1], "<=": [-1, 0], ">": [1], ">=": [0, 1] };
const not = (value) => (value === null ? null : !value);
const any = (values) => (values.includes(true) ? true : values.includes(null) ? null : false);
const all = (values) => not(any(values.map(not)));

function testsOn({ name, type, cellOf }) {
  const { cells, compare, literal } = domainOf(type);
  const value = fc.constantFrom(...cells, ...cells, null);
  const sqlOf = (cell) => (cell === null ? "NULL" : literal(cell));
  const holds = (operator, row, cell) =>
    cell === null || cellOf(row) === null
      ? null
      : OPERATORS[operator].includes(compare(cellOf(row), cell));
  const like = fc
    .constantFrom("a%", "ab%", "%b%", "_", "a_c", "😀%", "_x", `${LONG}%`, `${LONG}_`, "%", "ab")
    .map((pattern) => {
      const expression = new RegExp(`^${pattern.replaceAll("%", ".*").replaceAll("_", ".")}$`, "u");
      return {
        sql: `${name} LIKE '${pattern}'`,
        on: (row) => (cellOf(row) === null ? null : expression.test(cellOf(row))),
      };
    });
  const comparison = fc
    .tuple(fc.constantFrom(...Object.keys(OPERATORS)), value)
    .map(([operator, cell]) => ({
      sql: `${name} ${operator} ${sqlOf(cell)}`,
      on: (row) => holds(operator, row, cell),
    }));
  return fc.oneof(
    comparison,
    comparison,
    fc.array(value, { minLength: 1, maxLength: 6 }).map((items) => ({
      sql: `${name} IN (${items.map(sqlOf)})`,
      on: (row) => any(items.map((cell) => holds("=", row, cell))),
    })),
    fc.tuple(value, value).map(([low, high]) => ({
      sql: `${name} NOT BETWEEN ${sqlOf(low)} AND ${sqlOf(high)}`,
      on: (row) => not(all([holds(">=", row, low), holds("<=", row, high)])),
    })),
    value.map((cell) => ({
      sql: `${sqlOf(cell)} <=> ${name}`,
      on: (row) => holds("=", row, cell) ?? cell === cellOf(row),
    })),
    fc.constant({ sql: `${name} IS NULL`, on: (row) => cellOf(row) === null }),
    ...(type === "string" ? [like, like] : []),
  );
}

/** `columns` are `{name, type, cellOf(row)}`. */
export const conditionsOn = (columns) =>
  fc.letrec((tie) => ({
    condition: fc.oneof(
      { maxDepth: 3 },
      { weight: 3, arbitrary: fc.oneof(...columns.map(testsOn)) },
      tie("condition").map(({ sql, on }) => ({ sql: `NOT (${sql})`, on: (row) => not(on(row)) })),
      fc.tuple(tie("condition"), fc.boolean(), tie("condition")).map(([a, isAnd, b]) => ({
        sql: `(${a.sql}) ${isAnd ? "AND" : "OR"} (${b.sql})`,
        on: (row) => (isAnd ? all : any)([a.on(row), b.on(row)]),
      })),
    ),
  })).condition;
