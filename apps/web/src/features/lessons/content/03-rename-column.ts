import type { Lesson } from "../lesson.ts";
import { EVENTS_WITH_ADDRESSES } from "../setups.ts";

export const lesson: Lesson = {
  title: { en: "Rename a column", zh: "重命名一列" },
  summary: {
    en: "What happens to old files, and to queries that use the old name.",
    zh: "改名之后，旧文件和还在用旧列名的查询会怎样。",
  },
  theme: "schema",
  steps: [
    {
      setup: EVENTS_WITH_ADDRESSES,
      title: { en: "Can old files be read under a new name?", zh: "改了列名，旧数据还读得到吗？" },
      intro: {
        en: "The table has two data files, and in both #2 is called `event_type`. Rename it to `event_name` without touching either file.",
        zh: "表里已有两个数据文件，写入时 #2 这一列都叫 `event_type`。现在把它改名为 `event_name`，但不改动这两个文件。",
      },
      question: {
        en: "What does `event_name` hold in the six old rows?",
        zh: "改名后查询 `event_name`，旧的 6 行会返回什么？",
      },
      options: [
        { en: "NULL: no file has that name", zh: "全是 NULL，文件里没有这个名字" },
        { en: "Every one of the old values", zh: "原来的值，一个不少" },
        { en: "An error until the files are rewritten", zh: "报错，必须先重写数据文件" },
      ],
      sql: `ALTER TABLE user_events
  RENAME COLUMN event_type TO event_name;
SELECT * FROM user_events;`,
      answer: "B",
      facts: {
        rows: { event_name: ["login", "view", "purchase", "login", "search", "logout"] },
        ids: { event_name: 2 },
        written: { metadataFiles: 1, manifestLists: 0, manifests: 0, dataFiles: 0 },
      },
      why: {
        en: "Iceberg finds a column by its **field id**, never by its name. The id is still #2, so every value is found.",
        zh: "Iceberg 按**字段 ID** 查找列，不看名字。改名之后 ID 仍然是 #2，所以旧值都还在。",
      },
      myth: {
        claim: {
          en: "Each data file carries a schema id, which maps its columns.",
          zh: "数据文件靠自带的 schema ID 来映射列。",
        },
        truth: {
          en: "Each column in the file carries its own field id, and that is all a reader needs.",
          zh: "文件里的每一列都带着自己的字段 ID，映射只靠它。",
        },
      },
      focus: [2],
    },
    {
      title: { en: "Does the old name still work?", zh: "旧列名还能用吗？" },
      intro: {
        en: "Both files still say `event_type` inside. So does a dashboard that nobody has updated.",
        zh: "两个文件里写的仍是 `event_type`。有张报表没人改，用的也还是这个名字。",
      },
      question: { en: "What does its query return?", zh: "它的查询会返回什么？" },
      options: [
        { en: "The values: the files have that name", zh: "原来的值，文件里就叫这个名字" },
        { en: "Six NULLs", zh: "6 个 NULL" },
        { en: "An error: there is no such column", zh: "报错，找不到这一列" },
      ],
      sql: `SELECT event_type FROM user_events;`,
      answer: "C",
      facts: { problem: "column_not_found" },
      why: {
        en: "A query's names are turned into ids by the current schema, before any file is opened. A rename is safe for the data, but it **breaks queries** that use the old name.",
        zh: "查询里的列名先按当前表结构解析成 ID，然后才去读文件。所以改名对数据是安全的，却会让**还在用旧列名的查询失效**。",
      },
      focus: [2],
    },
  ],
};
