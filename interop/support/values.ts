/** Cells of every primitive type, the ends of each range among them. */
export const VALUES = {
  boolean: [true, false],
  int: [34, -1, 0, 2147483647, -2147483640],
  long: ["9007199254740993", "-1", "0", "9223372036854775807", "-9223372036854775800"],
  float: [1, 1.100000023841858, -0, 3.4028234663852886e38, "NaN", "-Infinity"],
  double: [1, 0.1, -0, 0, 5e-324, 1e21, "NaN", "Infinity"],
  "decimal(9, 2)": ["14.20", "-0.01", "0.00", "1.28", "9999999.99"],
  "decimal(18, 0)": ["999999999999999999", "-129", "0"],
  "decimal(38, 10)": ["9999999999999999999999999999.9999999999", "-0.0000000001", "0.0000000000"],
  date: ["2017-11-16", "1969-12-31", "1970-01-01", "0001-01-01", "9999-12-31"],
  time: ["22:31:08.000001", "00:00:00.000000", "23:59:59.999999"],
  timestamp: [
    "2017-11-16T22:31:08.000001",
    "1969-12-31T23:59:59.999999",
    "1900-01-01T00:00:00.000000",
    "9999-12-31T23:59:59.999999",
  ],
  timestamptz: ["2017-11-16T22:31:08.000001+00:00", "1969-12-31T23:00:00.000000+00:00"],
  string: [
    `it's "\\" $\{x}\n`,
    "",
    "冰山",
    "😀😀😀😀",
    "\uFFFD, which UTF-16 sorts after an emoji",
    "a string that is longer than any of its bounds",
  ],
  uuid: [
    "f79c3e09-677c-4bbd-a479-3f349cb785e7",
    "00000000-0000-0000-0000-000000000001",
    "7fffffff-ffff-ffff-ffff-ffffffffffff",
  ],
  "fixed[3]": ["00ff10", "ffffff", "000000"],
  binary: ["00ff", "", "80", "ff".repeat(20)],
};

const V3_VALUES = {
  timestamp_ns: ["2017-11-16T22:31:08.000000001", "1969-12-31T23:59:59.999999999"],
  timestamptz_ns: ["2017-11-16T22:31:08.000000001+00:00", "1969-12-31T23:59:59.999999999+00:00"],
};

export const valuesFor = (version) => ({ ...VALUES, ...(version > 2 && V3_VALUES) });

export const NAMES = [
  ..."abcdefgh",
  ...["A", "a.b", "b.element", "element", "key", "value", "a_bucket_4", "p", "from", "__proto__"],
  ...["列 `1`", `it's "x"`, "back\\slash", "$" + "{x}", "1st", "città"],
];
