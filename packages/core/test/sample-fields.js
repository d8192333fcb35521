// The columns of the files in fixtures/formats.

const field = (id, name, type) => ({ id, name, type, required: false });
export const list = (id, element) => ({
  type: "list",
  "element-id": id,
  element,
  "element-required": false,
});
const tag = { type: "struct", fields: [field(15, "x", "int")] };
export const SAMPLE_FIELDS = Object.entries({
  id: "long",
  city: "string",
  amount: "decimal(38, 4)",
  ratio: "double",
  at: "timestamptz",
  flag: "boolean",
  grid: list(11, list(12, "int")),
  tags: {
    type: "map",
    "key-id": 13,
    key: "string",
    "value-id": 14,
    value: tag,
    "value-required": false,
  },
}).map(([name, type], index) => field(index + 1, name, type));
