import type { Lesson } from "../lesson.ts";

export const lesson: Lesson = {
  title: { en: "Nested fields", zh: "嵌套字段" },
  summary: {
    en: "How far the same rules reach into structs, lists and maps.",
    zh: "同样的规则，到了结构体、列表和映射里还成立吗。",
  },
  theme: "schema",
  steps: [
    {
      setup: `CREATE TABLE orders (
  buyer STRUCT<city: STRING>, items ARRAY<STRUCT<qty: INT>>, stock MAP<INT, INT>);
INSERT INTO orders VALUES
  (struct('Oslo'), array(struct(2), struct(1)), map(7, 40)),
  (struct('Chengdu'), array(struct(5)), map(9, 12));`,
      title: { en: "Inside a struct", zh: "结构体里面也一样吗？" },
      intro: {
        en: "`orders` has a struct, a list and a map. Everything inside them has a field id of its own. Rename one field of the struct and add another.",
        zh: "`orders` 有一个结构体（`struct`）、一个列表（`list`）和一个映射（`map`），它们内部的每个字段都有自己的 ID。现在给结构体里的一个字段改名，再新增一个。",
      },
      question: { en: "What do the old rows show?", zh: "旧数据会显示什么？" },
      options: [
        { en: "The whole struct is NULL", zh: "整个结构体都是 NULL" },
        { en: "The old values, and NULL for `zip`", zh: "原来的值都在，`zip` 是 NULL" },
        { en: "NULL for both `town` and `zip`", zh: "`town` 和 `zip` 都是 NULL" },
      ],
      sql: `ALTER TABLE orders
  RENAME COLUMN buyer.city TO town;
ALTER TABLE orders
  ADD COLUMN buyer.zip STRING;
SELECT buyer.town, buyer.zip FROM orders;`,
      answer: "B",
      facts: {
        ids: { "buyer.town": 4, "buyer.zip": 9 },
        rows: { "buyer.town": ["Oslo", "Chengdu"], "buyer.zip": [null, null] },
        written: { dataFiles: 0 },
      },
      why: {
        en: "The same rules hold at every depth. #4 keeps its values under a new name, and the file has no #9. One counter serves the whole table, which is why the new id is 9 although there are only three columns.",
        zh: "不管嵌套多深，规则都一样：#4 换了名字，值还在；文件里没有 #9，就读成 NULL。整张表共用一个 ID 计数器，所以虽然只有三列，新字段的 ID 却是 9。",
      },
    },
    {
      title: { en: "Inside a list and a map", zh: "列表和映射里面呢？" },
      intro: {
        en: "A list's `element` and a map's `key` and `value` are fields too. Widen the quantity in each item, and the values of the map.",
        zh: "列表的 `element`、映射的 `key` 和 `value` 也都是字段。现在拓宽每件商品的数量，以及映射的值。",
      },
      question: { en: "How many data files are rewritten?", zh: "需要重写几个数据文件？" },
      options: [
        { en: "None", zh: "一个也不用" },
        { en: "Each file with a list or map in it", zh: "凡是含有列表或映射的都要" },
        { en: "None, because it is refused", zh: "不用，因为变更会被拒绝" },
      ],
      sql: `ALTER TABLE orders ALTER COLUMN
  items.element.qty TYPE BIGINT,
  stock.value TYPE BIGINT;
SELECT items, stock FROM orders;`,
      answer: "A",
      facts: {
        verdict: "safe",
        rows: {
          items: [[{ 6: "2" }, { 6: "1" }], [{ 6: "5" }]],
          stock: [
            { keys: [7], values: ["40"] },
            { keys: [9], values: ["12"] },
          ],
        },
        written: { metadataFiles: 1, manifestLists: 0, manifests: 0, dataFiles: 0 },
      },
      why: {
        en: "Parquet stores each innermost field as a column of its own, with its id. So #6 and #8 are widened as they are read, like any other column.",
        zh: "Parquet 把每个最内层的字段单独存成一列，并带上 ID。所以 #6 和 #8 与普通的列一样，读取时拓宽即可。",
      },
    },
    {
      title: { en: "And a map's key?", zh: "映射的键也能改吗？" },
      intro: {
        en: "The map's values went from `int` to `long`. Its keys, #7, are `int` too.",
        zh: "映射的值已经从 `int` 变成了 `long`。它的键 #7 也是 `int`。",
      },
      question: { en: "Can the keys be widened the same way?", zh: "键也能这样拓宽吗？" },
      options: [
        { en: "Yes, like any field", zh: "能，和别的字段一样" },
        { en: "Yes, but old keys read as NULL", zh: "能，但旧的键会读成 NULL" },
        { en: "No, it is refused", zh: "不能，会被拒绝" },
      ],
      sql: `ALTER TABLE orders
  ALTER COLUMN stock.key TYPE BIGINT;`,
      answer: "C",
      facts: { verdict: "refused", problem: "map_key_fixed" },
      why: {
        en: "Keys decide which entries of a map are the same. Some changes to a key, such as dropping one of its fields, would make two entries collide, so Iceberg's Java library allows no change to a key at all.",
        zh: "键决定了映射里哪些条目算同一个。有些改动（比如删掉键里的某个字段）会让两个键撞在一起，所以 Iceberg 的 Java 实现干脆不允许对键做任何修改。",
      },
      focus: [7],
    },
  ],
};
