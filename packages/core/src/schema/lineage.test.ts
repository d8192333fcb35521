import { expect, test } from "vitest";
import { lineageOf } from "./lineage.ts";

const field = (id, name, type = "int") => ({ id, name, required: false, type });
const struct = (...fields) => ({ type: "struct", fields });
const lives = (...structs) =>
  lineageOf(structs.map((each, id) => ({ ...each, "schema-id": id }))).map(
    ({ id, path, events, dropped }) =>
      `#${id} ${path.join(".")}${dropped ? " (gone)" : ""}: ${events.map(({ stage, kind }) => `${kind} ${stage}`).join(", ")}`,
  );

test("each field of a struct is added, dropped and brought back with it", () => {
  const place = field(2, "place", struct(field(3, "x")));
  const [without, withPlace] = [struct(field(1, "id")), struct(place, field(1, "id"))];
  expect(lives(without, withPlace, without, withPlace)).toEqual([
    "#1 id: added 0",
    "#2 place: added 1, dropped 2, added 3",
    "#3 place.x: added 1, dropped 2, added 3",
  ]);
});

test("children follow their parent, and a live one takes the parent's new name", () => {
  const before = struct(field(1, "a", struct(field(3, "x"), field(4, "y"))), field(2, "b"));
  const after = struct(field(1, "c", struct(field(4, "y", "long"))), field(2, "b"));
  expect(lives(before, after)).toEqual([
    "#1 c: added 0, renamed 1",
    "#3 a.x (gone): added 0, dropped 1",
    "#4 c.y: added 0, widened 1",
    "#2 b: added 0",
  ]);
});

test("a namesake is an earlier holder of the name under the same parent", () => {
  const lineages = lineageOf([
    struct(field(1, "note"), field(2, "s", struct(field(3, "x")))),
    struct(field(1, "old"), field(4, "note"), field(2, "s", struct(field(3, "x"))), field(5, "x")),
  ]);
  expect(lineages.filter(({ namesakeId }) => namesakeId)).toMatchObject([{ id: 4, namesakeId: 1 }]);
});

test("a move among unchanged fields keeps its true positions, and a new key is seen", () => {
  const [a, b, c] = [field(1, "a"), field(2, "b"), field(3, "c")];
  const keyed = { ...struct(a, c, b), "identifier-field-ids": [1] };
  const changes = lineageOf([struct(a, b, c), struct(a, c, b), keyed]).flatMap(({ id, events }) =>
    events.slice(1).map(({ kind, from, to }) => [id, kind, from, to]),
  );
  expect(changes).toEqual([
    [1, "identifier", null, "identifier"],
    [3, "moved", "3", "2"],
  ]);
});
