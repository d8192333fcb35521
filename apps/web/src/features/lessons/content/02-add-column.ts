import type { Lesson } from "../lesson.ts";
import { EVENTS } from "../setups.ts";

export const lesson: Lesson = {
  title: { en: "Add a column", zh: "新增一列" },
  summary: {
    en: "Which id a new column gets, what old rows say, and what it costs.",
    zh: "新列的 ID 怎么来，旧数据读出什么，代价有多大。",
  },
  theme: "schema",
  steps: [
    {
      setup: EVENTS,
      shows: "history",
      title: { en: "Which id does a new column get?", zh: "新列的 ID 是几？" },
      intro: {
        en: "`user_events` has three columns and one data file. Now the team wants to record where each event came from.",
        zh: "`user_events` 现在有三列、一个数据文件。业务方想再记下每个事件来自哪个 IP。",
      },
      question: {
        en: "Which field id does `ip_address` get?",
        zh: "`ip_address` 会得到哪个字段 ID？",
      },
      options: [
        { en: "3, counting from 0", zh: "3，从 0 开始数" },
        { en: "4, the next unused id", zh: "4，下一个没用过的 ID" },
        { en: "None until it holds a value", zh: "写入值之后才分配" },
      ],
      sql: `ALTER TABLE user_events
  ADD COLUMN ip_address STRING;`,
      answer: "B",
      facts: { ids: { ip_address: 4 }, schemaId: 1 },
      why: {
        en: "The table remembers the highest id it has ever given out, in `last-column-id`, and a new column takes the next: #4. The result is a new schema, 1. Schema 0 is kept beside it.",
        zh: "表在 `last-column-id` 里记着分配过的最大 ID，新列取下一个，也就是 #4。由此产生新的 schema 1，原来的 schema 0 仍然保留。",
      },
      myth: {
        claim: {
          en: "After three columns, the new one gets id 3.",
          zh: "已有三列时，新列的 ID 是 3。",
        },
        truth: {
          en: "The first three hold 1 to 3, so it gets 4, or more if any of them has nested fields.",
          zh: "前三列已经占了 1 到 3，新列只能是 4；如果有嵌套字段，还会更大。",
        },
      },
    },
    {
      title: { en: "What do the old rows say?", zh: "旧数据里，新列是什么？" },
      intro: {
        en: "The first data file was written before #4 existed. Insert a row that has an address, then read both files together.",
        zh: "第一个数据文件写入时还没有 #4。现在插入一行带 IP 的数据，再把两个文件一起读出来。",
      },
      question: {
        en: "What is `ip_address` in the three old rows?",
        zh: "旧的三行里，`ip_address` 是什么？",
      },
      options: [
        { en: "NULL", zh: "NULL" },
        { en: "An empty string", zh: "空字符串" },
        { en: "The query fails on the old file", zh: "读到旧文件时查询报错" },
      ],
      sql: `INSERT INTO user_events VALUES
  (1003, 'login', '2025-03-11 10:02:31',
   '192.0.2.17');
SELECT * FROM user_events;`,
      answer: "A",
      facts: { rows: { ip_address: [null, null, null, "192.0.2.17"] }, reused: { dataFiles: 1 } },
      why: {
        en: "The reader looks for #4 in each file. The old file has no such id, so the reader supplies NULL. The hatched cells are not stored anywhere. In format v3, a column can have a default that takes the place of this NULL.",
        zh: "引擎在每个文件里查找 #4。旧文件里没有这个 ID，就在读取时补上 NULL，带斜纹的单元格并没有存在任何文件里。到了格式 v3，还可以给列设默认值来代替这个 NULL。",
      },
      showsFirst: "files",
      focus: [4],
    },
    {
      title: { en: "What does adding a column cost?", zh: "加一列的代价有多大？" },
      intro: {
        en: "The table now has two data files and two manifests. It could as well have two million. Add one more column and watch the tree.",
        zh: "现在表里有两个数据文件、两个清单文件，换成两百万个道理也一样。再加一列，留意文件树的变化。",
      },
      question: { en: "What does this statement write?", zh: "这条语句会写出什么？" },
      options: [
        { en: "A new copy of each data file", zh: "每个数据文件都重写一份" },
        {
          en: "A metadata file, a manifest list and manifests",
          zh: "元数据文件、清单列表和清单文件",
        },
        { en: "One metadata file, and nothing else", zh: "只有一个元数据文件" },
      ],
      sql: `ALTER TABLE user_events
  ADD COLUMN device STRING;`,
      answer: "C",
      facts: {
        written: { metadataFiles: 1, manifestLists: 0, manifests: 0, dataFiles: 0 },
        snapshots: 2,
      },
      why: {
        en: "A schema lives in the metadata file alone. The new one points at the same snapshot as before, so everything below it is reused, however large the table is.",
        zh: "表结构只记录在元数据文件里。新的元数据文件仍然指向原来的快照，下面各层全部复用，代价与数据量无关。",
      },
      myth: {
        claim: {
          en: "A schema change writes a new manifest list and new manifests.",
          zh: "修改表结构会生成新的清单列表和清单文件。",
        },
        truth: {
          en: "It writes neither, and makes no snapshot. Even the next insert normally reuses the old manifests.",
          zh: "两者都不会生成，也不产生快照。即使是之后的插入，通常也会复用旧的清单文件。",
        },
      },
      shows: "files",
    },
  ],
};
