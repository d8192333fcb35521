import fc from "fast-check";
import { expect, test } from "vitest";
import { putTogether } from "../../test/rewrite-manifest.ts";
import { groupFiles } from "./file-groups.ts";
import { statisticsIn } from "./statistics.ts";

const field = (id, type) => ({ name: `n${id}`, "field-id": id, type });
const record = (name, ...fields) => ({ type: "record", name, fields });

function entrySchema(isLoose) {
  const map = (id, keyId, value) => {
    const pair = record(
      `k${keyId}`,
      field(keyId, "int"),
      field(keyId + 1, isLoose ? [value, "null"] : value),
    );
    return field(id, ["null", { type: "array", items: isLoose ? ["null", pair] : pair }]);
  };
  const others = record("o", field(900, "double"), field(901, { type: "map", values: "float" }));
  const file = [field(101, "string"), field(103, "long"), field(104, "long"), field(199, others)];
  const maps = [map(125, 126, "bytes"), map(108, 117, "long"), map(110, 121, "long")];
  return record(
    "e",
    field(0, "int"),
    field(1, ["null", "long"]),
    field(2, record("f", ...file, ...maps)),
  );
}

const count = fc.oneof(fc.integer({ min: -1, max: 2 }), fc.integer({ min: 0, max: 2 ** 44 }));
const statistic = (value) =>
  fc.option(
    fc.uniqueArray(fc.tuple(fc.constantFrom(1, 2, 70, 2147483546), value), {
      selector: ([id]) => id,
    }),
  );
const entry = fc.record({
  status: fc.constantFrom(0, 1, 2),
  // Neighbours that a number could not tell apart.
  snapshotId: fc.constantFrom(null, 2n ** 63n - 1n, 2n ** 63n - 2n, -(2n ** 63n)),
  records: fc.nat(3),
  sizes: statistic(count),
  nulls: statistic(count),
  bounds: statistic(fc.constantFrom(0, 4, 8, 200)),
});

function recordOf({ status, snapshotId, records, sizes, nulls, bounds }) {
  const pairs = (given, keyId, convert = (value) => value) =>
    given?.map(([id, value]) => ({ [`f${keyId}`]: id, [`f${keyId + 1}`]: convert(value) })) ?? null;
  const f199 = { f900: 0.5, f901: [{ key: "k", value: 1 }] };
  const maps = {
    f108: pairs(sizes, 117),
    f110: pairs(nulls, 121),
    f125: pairs(bounds, 126, Buffer.alloc),
  };
  return {
    f0: status,
    f1: snapshotId,
    f2: { f101: "PARQUET", f103: records, f104: 9, f199, ...maps },
  };
}

function add(sums, key, amount) {
  if (amount > 0) sums[key] = (sums[key] ?? 0) + amount;
}

function expectedSums(entries) {
  const sums = {};
  for (const { status, snapshotId, records, ...maps } of entries.filter(
    ({ status }) => status < 2,
  )) {
    const [sizes, nulls, bounds] = [maps.sizes, maps.nulls, maps.bounds].map(
      (pairs) => new Map(pairs),
    );
    const commit = `${snapshotId} ${status === 1}`;
    add(sums, `${commit} records`, records);
    for (const id of new Set([sizes, nulls, bounds].flatMap((map) => [...map.keys()]))) {
      add(sums, `${commit} ${id} files`, 1);
      add(sums, `${commit} ${id} bytes`, sizes.get(id));
      add(sums, `${commit} ${id} nulls`, nulls.get(id));
      add(sums, `${commit} ${id} freeOfNulls`, Number(nulls.get(id) === 0 || !records));
      add(sums, `${commit} ${id} narrow`, Number(bounds.get(id) === 4));
    }
  }
  return sums;
}

function sumsOf(groups) {
  const sums = {};
  for (const group of groups) {
    const commit = `${group.snapshotId} ${group.isAdded}`;
    add(sums, `${commit} records`, group.records);
    for (const [place, id] of group.ids.entries()) {
      add(sums, `${commit} ${id} files`, group.files);
      for (const name of ["bytes", "nulls", "freeOfNulls", "narrow"]) {
        add(sums, `${commit} ${id} ${name}`, group[name][place]);
      }
    }
  }
  return sums;
}

test("the sums of a manifest are those of its live entries, however its maps are laid out", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(entry, { maxLength: 130, size: "max" }),
      fc.boolean(),
      async (entries, isLoose) => {
        const bytes = putTogether({
          schema: entrySchema(isLoose),
          records: entries.map(recordOf),
          header: {},
        });
        const { groups } = await groupFiles({ bytes, file: "m.avro", atLeast: entries.length });
        expect(sumsOf(groups)).toEqual(expectedSums(entries));
      },
    ),
    { seed: 11, numRuns: 40 },
  ));

test("statistics whose keys and values have no field ids, as BigQuery's, are read by place", () => {
  const entry = { f2: { f110: [{ x0: 1, x1: 0 }, null, { x0: 2, x1: null }, { x0: 3, x1: 7 }] } };
  expect([...statisticsIn(entry)]).toEqual([
    [1, { nulls: 0 }],
    [3, { nulls: 7 }],
  ]);
});
