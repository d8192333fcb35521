import type { Lesson } from "../lesson.ts";

const MONTHS = ["2025-01", "2025-02"];

export const lesson: Lesson = {
  title: { en: "Partition evolution", zh: "分区演进" },
  summary: {
    en: "Go from months to days, and follow the old and the new files.",
    zh: "从按月分区改成按天分区，看看新旧文件各自的去向。",
  },
  theme: "queries",
  steps: [
    {
      kind: "partitions",
      setup: `CREATE TABLE orders (id INT, order_date DATE)
  USING iceberg PARTITIONED BY (month(order_date));
INSERT INTO orders VALUES
  (1, DATE '2025-01-08'), (2, DATE '2025-01-23'),
  (3, DATE '2025-02-10'), (4, DATE '2025-02-19');`,
      title: { en: "From months to days", zh: "按月改成按天，旧文件怎么办？" },
      intro: {
        en: "A **partition spec** decides which rows may share a file. This table is partitioned by the month of #2. Business has grown, so change that to the day.",
        zh: "**分区规范**决定了哪些行可以写进同一个文件。这张表按 #2 的月份分区。业务量涨了，现在改成按天分区。",
      },
      question: { en: "What happens to the two monthly files?", zh: "已有的两个按月文件会怎样？" },
      options: [
        { en: "They are split into one file for each day", zh: "被拆开，每天一个文件" },
        { en: "Nothing: they keep their months", zh: "原封不动，仍属于各自的月份" },
        { en: "The change is refused: it takes a new table", zh: "改不了，只能另建一张表" },
      ],
      sql: `ALTER TABLE orders
  REPLACE PARTITION FIELD month(order_date)
  WITH day(order_date);`,
      answer: "B",
      facts: {
        partitions: { 0: MONTHS, 1: [] },
        written: { metadataFiles: 1, manifestLists: 0, manifests: 0, dataFiles: 0 },
      },
      why: {
        en: "The table gains spec 1 for new writes, and **keeps spec 0**. Each manifest records which spec its files were written under, so the old files need no rewrite.",
        zh: "表里多了一个规范 1，供以后的写入使用，**规范 0 依然保留**。每个清单文件都记着自己的文件是按哪个规范写的，所以旧文件不必重写。",
      },
    },
    {
      kind: "partitions",
      title: { en: "Where does a late row go?", zh: "迟到的数据写到哪里？" },
      intro: {
        en: "Two orders arrive for March. A third comes late: it is dated 10 February, a month that already has a file.",
        zh: "来了两笔 3 月的订单，还有一笔迟到的，日期是 2 月 10 日。而 2 月已经有一个文件了。",
      },
      question: { en: "Where is the February order written?", zh: "2 月的这笔订单会写到哪里？" },
      options: [
        { en: "Into February's existing file", zh: "追加到 2 月已有的文件里" },
        { en: "A new file for the month, under spec 0", zh: "新的按月文件，沿用规范 0" },
        { en: "A new file for the day, under spec 1", zh: "新的按天文件，使用规范 1" },
      ],
      sql: `INSERT INTO orders VALUES
  (5, DATE '2025-02-10'),
  (6, DATE '2025-03-01'),
  (7, DATE '2025-03-02');`,
      answer: "C",
      facts: {
        partitions: { 0: MONTHS, 1: ["2025-02-10", "2025-03-01", "2025-03-02"] },
        written: { dataFiles: 3 },
        reused: { dataFiles: 2 },
      },
      why: {
        en: "An insert uses the spec that is current **when it writes**, whatever the rows' dates, and never edits a file. So 10 February now lies in two files, one under each spec.",
        zh: "插入用的是**写入那一刻**的分区规范，与数据的日期无关，而且从不修改已有的文件。于是 2 月 10 日的数据分在了两个文件里，新旧规范各一个。",
      },
    },
    {
      kind: "partitions",
      title: { en: "One query, two layouts", zh: "两种分区并存，怎么查？" },
      intro: {
        en: "Ask for 10 February. The query names only the column #2, and neither a month nor a day partition.",
        zh: "查询 2 月 10 日的订单。条件里只写了 #2 这一列，没有提到任何分区。",
      },
      question: { en: "Which of the five files are opened?", zh: "五个文件里，哪些会被打开？" },
      options: [
        { en: "That day's file and February's", zh: "当天的文件，加上 2 月的文件" },
        { en: "Only that day's file", zh: "只有当天的文件" },
        { en: "That day's file and every old one", zh: "当天的文件，加上所有旧文件" },
      ],
      sql: `SELECT * FROM orders
WHERE order_date = DATE '2025-02-10';`,
      answer: "A",
      facts: { scan: { opened: ["2025-02", "2025-02-10"] }, rows: { id: [3, 5] } },
      why: {
        en: "The condition is turned into **one for each spec**: the month 2025-02 for old files, and the day for new ones. Both orders are found, and the query did not have to change. This is called hidden partitioning.",
        zh: "查询条件会**按每个规范各换算一次**：对旧文件是 2025-02 这个月，对新文件是这一天。两笔订单都找到了，查询一个字也不用改。这就是“隐藏分区”。",
      },
      myth: {
        claim: {
          en: "A finer spec speeds up queries on old data too.",
          zh: "分区改细之后，查旧数据也会变快。",
        },
        truth: {
          en: "Old files still hold whole months until you rewrite them, as `rewrite_data_files` can.",
          zh: "旧文件里仍是整月的数据，除非用 `rewrite_data_files` 之类的方式重写。",
        },
      },
    },
  ],
};
