// What the tables in fixtures/orc were written from.

const ints = { type: "list", element: "int" };
const point = { type: "struct", fields: [{ name: "x", type: "float" }] };

export const ORDER_FIELDS = Object.entries({
  id: "int",
  city: "string",
  note: "string",
  spiky: "long",
  price: "decimal(38, 2)",
  at: "timestamptz",
  paid: "boolean",
  items: ints,
  point,
}).map(([name, type]) => ({ name, type }));

const CITIES = ["杭州", "Ghent", null, "Porto", ""];

/** Between them the columns take every kind of run, with and without a dictionary and nulls. */
export const ORDER_ROWS = Array.from({ length: 4096 }, (_, n) => [
  n,
  CITIES[n % 5],
  n % 7 ? `n${n}` : null,
  String(n % 97 ? ((n * n) % 13) - 6 : 2n ** 55n + BigInt(n)),
  n % 3 ? `${"9".repeat(32)}${1000 + n}.50` : null,
  new Date((n - 2000) * 60_000 + 1250).toISOString().replace("Z", "000+00:00"),
  n % 11 ? n % 3 === 0 : null,
  n % 4 ? Array.from({ length: n % 3 }, (_, index) => (index ? null : (n >> 3) ** 2)) : null,
  n % 6 ? { 11: n % 9 ? (n % 8) / 4 : null } : null,
]);

export const HIVE_TYPE =
  "struct<tiny:tinyint,small:smallint,code:char(4),name:varchar(9),day:date,at:timestamp>";
export const HIVE_FIELDS = Object.entries({
  tiny: "int",
  small: "int",
  code: "string",
  name: "string",
  day: "date",
  at: "timestamp",
}).map(([name, type]) => ({ name, type }));
export const HIVE_ROWS = [
  [-128, -32768, "ab", "冰山 ", "2024-02-29", "2024-07-01 12:00:00.000001"],
  [127, 32767, "abcd", "", "1969-12-31", "2024-01-01 00:00:00.500000"],
  [null, null, null, null, null, null],
  [0, 0, "", "x", "1582-10-15", "1960-06-01 08:30:00.250000"],
  [1, 1, " a", "y", "1500-01-01", "1850-01-01 00:00:00.000000"],
];
