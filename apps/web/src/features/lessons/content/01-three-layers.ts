import type { Lesson } from "../lesson.ts";
import { CREATE_EVENTS, INSERT_EVENTS } from "../setups.ts";

export const lesson: Lesson = {
  title: { en: "The three layers", zh: "三层元数据" },
  summary: {
    en: "What a table is made of, and what each commit reuses.",
    zh: "一张表由哪些文件组成，每次提交又复用了什么。",
  },
  theme: "schema",
  steps: [
    {
      title: { en: "What is an empty table made of?", zh: "一张空表里有什么？" },
      intro: {
        en: "An Iceberg table is a set of files, and none of them ever changes once it is written. Start with the smallest table there is: three columns and no rows.",
        zh: "Iceberg 表就是一组文件，每个文件写完之后都不再修改。先从最简单的表开始：三列，没有数据。",
      },
      question: {
        en: "Which files does `CREATE TABLE` write?",
        zh: "`CREATE TABLE` 会写出哪些文件？",
      },
      options: [
        { en: "One metadata file", zh: "一个元数据文件" },
        { en: "A metadata file and an empty data file", zh: "一个元数据文件和一个空的数据文件" },
        { en: "None until the first row arrives", zh: "写入第一行之前，什么都不写" },
      ],
      sql: CREATE_EVENTS,
      answer: "A",
      facts: {
        written: { metadataFiles: 1, manifestLists: 0, manifests: 0, dataFiles: 0 },
        ids: { user_id: 1, event_type: 2, event_time: 3 },
        schemaId: 0,
      },
      why: {
        en: "The **metadata file** is the top layer. It holds the schema, in which each column gets a **field id** for life: #1, #2 and #3. With no rows there is no snapshot, so nothing lies below it yet.",
        zh: "**元数据文件**是最上面一层，表结构（schema）就记在这里。每一列都会得到一个终身不变的**字段 ID**：#1、#2、#3。没有数据就没有快照，所以它下面还什么都没有。",
      },
      myth: {
        claim: { en: "A new table has schema v1.", zh: "新表的 schema 是 v1。" },
        truth: {
          en: 'Schema ids start at 0. The `v1` in `v1.metadata.json` counts commits, and "format v2" is the version of the specification.',
          zh: "Schema ID 从 0 开始。`v1.metadata.json` 里的 `v1` 是提交的序号，“格式 v2”则是规范的版本，三者互不相干。",
        },
      },
    },
    {
      title: { en: "Where do rows go?", zh: "数据写到哪里去了？" },
      intro: {
        en: "Rows are stored in Parquet data files. A reader never lists a folder to find them: it starts at the metadata file and follows pointers.",
        zh: "数据存放在 Parquet 数据文件里。引擎读表时并不遍历目录，而是从元数据文件出发，顺着指针往下找。",
      },
      question: {
        en: "How many files does one insert of three rows write?",
        zh: "一次插入三行，会写出几个文件？",
      },
      options: [
        { en: "One: the data file", zh: "一个：数据文件" },
        { en: "Two: data and metadata", zh: "两个：数据文件和元数据文件" },
        {
          en: "Four: the data file and three layers above it",
          zh: "四个：数据文件，加上它上面的三层",
        },
      ],
      sql: INSERT_EVENTS,
      answer: "C",
      facts: {
        written: { metadataFiles: 1, manifestLists: 1, manifests: 1, dataFiles: 1 },
        snapshots: 1,
      },
      why: {
        en: "A new **metadata file** records a snapshot. The snapshot's **manifest list** names its manifests. A **manifest** names data files, with statistics for each field id. The rows become visible all at once, when the new metadata file becomes the current one. Choose any file to look inside.",
        zh: "新的**元数据文件**记下一个快照；快照的**清单列表**（manifest list）列出各个清单文件；**清单文件**（manifest）再列出数据文件，并按字段 ID 记录统计信息。新的元数据文件生效的那一刻，这些行才同时可见。点击任意文件，可以查看它的内容。",
      },
      shows: "files",
    },
    {
      title: { en: "What does the next commit reuse?", zh: "下一次提交会复用什么？" },
      intro: {
        en: "The next snapshot has to describe the whole table: the three old rows and the new one. But a file that is written cannot be edited.",
        zh: "下一个快照要描述整张表，既有原来的三行，也有新的一行。可是，写好的文件不能再改。",
      },
      question: { en: "What happens to the first manifest?", zh: "第一个清单文件会怎样？" },
      options: [
        { en: "The new data file is appended to it", zh: "新的数据文件被追加进去" },
        { en: "The new manifest list points at it as it is", zh: "原封不动，被新的清单列表引用" },
        { en: "It is deleted and replaced", zh: "被删除，换成新的" },
      ],
      sql: `INSERT INTO user_events VALUES
  (1002, 'logout', '2025-03-03 09:30:11');`,
      answer: "B",
      facts: {
        written: { metadataFiles: 1, manifestLists: 1, manifests: 1, dataFiles: 1 },
        reused: { manifests: 1, dataFiles: 1 },
      },
      why: {
        en: "The new manifest list names two manifests, one new and one reused. Snapshots share whatever did not change, so a commit is cheap and the earlier snapshot stays readable.",
        zh: "新的清单列表里有两个清单文件：一个新写的，一个复用的。没变的部分由各个快照共享，所以提交的代价很小，之前的快照也照样能读。",
      },
      shows: "files",
    },
  ],
};
