import type { Lesson } from "../lesson.ts";

/** What `amount > 500` opens and finds, under either name. */
const LARGE = {
  scan: { manifests: 3, opened: ["2025-03-02", "2025-03-05"] },
  rows: { id: [4, 10] },
};

export const lesson: Lesson = {
  title: { en: "Why a query skips files", zh: "查询为什么能跳过文件" },
  summary: {
    en: "How partitions and bounds rule files out, and what a rename does to that.",
    zh: "分区和上下界怎样排除文件，改了列名还管不管用。",
  },
  theme: "queries",
  steps: [
    {
      kind: "scan",
      focus: [3],
      setup: `CREATE TABLE orders (id INT, order_date DATE, amount INT)
  USING iceberg PARTITIONED BY (day(order_date));
INSERT INTO orders VALUES
  (1, DATE '2025-03-01', 20), (2, DATE '2025-03-01', 180),
  (3, DATE '2025-03-02', 240), (4, DATE '2025-03-02', 720);
INSERT INTO orders VALUES
  (5, DATE '2025-03-03', 60), (6, DATE '2025-03-03', 300),
  (7, DATE '2025-03-04', 350), (8, DATE '2025-03-04', 460);
INSERT INTO orders VALUES
  (9, DATE '2025-03-05', 410), (10, DATE '2025-03-05', 900),
  (11, DATE '2025-03-06', 40), (12, DATE '2025-03-06', 150);`,
      title: { en: "What does one day cost?", zh: "查一天的数据，要读多少？" },
      intro: {
        en: "This table is partitioned by day. Three inserts wrote three **manifests**, and each lists two data files. Ask for 3 March.",
        zh: "这张表按天分区。三次插入写出了三个**清单文件**，各记录两个数据文件。现在查询 3 月 3 日。",
      },
      question: { en: "What does the query have to read?", zh: "这次查询需要读什么？" },
      options: [
        {
          en: "A listing of that day's folder, then its file",
          zh: "先列出当天的目录，再读里面的文件",
        },
        { en: "All three manifests, and one data file", zh: "全部三个清单文件，一个数据文件" },
        { en: "One manifest, and one data file", zh: "一个清单文件，一个数据文件" },
      ],
      sql: `SELECT id, order_date FROM orders
WHERE order_date = DATE '2025-03-03';`,
      answer: "C",
      facts: { scan: { manifests: 1, opened: ["2025-03-03"] }, rows: { id: [5, 6] } },
      why: {
        en: "The manifest list records each manifest's **range of partitions**, which rules out two of them. The one that is left records each file's partition, which rules out 4 March. No folder is ever listed.",
        zh: "清单列表记着每个清单文件的**分区范围**，先排除了两个。剩下的那个又记着每个文件的分区值，再排除 3 月 4 日。全程不需要列目录。",
      },
    },
    {
      kind: "scan",
      focus: [3],
      title: { en: "And without a partition?", zh: "不是分区列，也能跳过吗？" },
      intro: {
        en: "Now look for large orders. The table is neither partitioned nor sorted by #3, and nobody has built an index.",
        zh: "现在来找大额订单。这张表既没有按 #3 分区，也没有按它排序，更没有人建过索引。",
      },
      question: { en: "How many data files are opened?", zh: "会打开几个数据文件？" },
      options: [
        { en: "All six: this is a full scan", zh: "六个，只能全表扫描" },
        { en: "Two: those with an amount over 500", zh: "两个，有金额超过 500 的那两个" },
        { en: "All six, but four only for their footers", zh: "六个，但其中四个只读文件尾" },
      ],
      sql: `SELECT id, amount FROM orders
WHERE amount > 500;`,
      answer: "B",
      facts: LARGE,
      why: {
        en: "Manifests also record each file's **bounds**: the lowest and highest value of a column. Four files end below 500, and are never opened. The manifest list has no such bounds, so all three manifests are read.",
        zh: "清单文件还记着每个文件里各列的**上下界**，也就是最小值和最大值。有四个文件的上界不到 500，根本不用打开。清单列表里没有这些上下界，所以三个清单文件都得读。",
      },
    },
    {
      kind: "scan",
      focus: [3],
      title: { en: "A value that is not there", zh: "查一个不存在的值" },
      intro: {
        en: "No order in the table has an amount of exactly 100. Ask for one anyway.",
        zh: "没有哪笔订单的金额正好是 100。查查看会怎样。",
      },
      question: { en: "How many data files are opened?", zh: "会打开几个数据文件？" },
      options: [
        { en: "Three, and all for nothing", zh: "三个，而且都白读了" },
        { en: "None: the statistics know it is absent", zh: "零个，统计信息知道没有这个值" },
        { en: "All six: bounds are no use for `=`", zh: "六个，上下界对 `=` 没有用" },
      ],
      sql: `SELECT id, amount FROM orders
WHERE amount = 100;`,
      answer: "A",
      facts: { scan: { opened: ["2025-03-01", "2025-03-03", "2025-03-06"] }, rows: { id: [] } },
      why: {
        en: "Bounds say only where values **may** lie. Three files have 100 between their ends, so each must be opened. Sorting by a column makes its ranges overlap less, and lets more files be skipped.",
        zh: "上下界只能说明值**可能**在哪里。有三个文件的范围包含 100，就都得打开看一看。如果按这一列排序后写入，各文件的范围重叠得少，能跳过的就更多。",
      },
    },
    {
      kind: "scan",
      focus: [3],
      title: { en: "Do bounds survive a rename?", zh: "改名之后，还跳得过吗？" },
      intro: {
        en: "Every bound was recorded while #3 was called `amount`. Rename it to `total`, and look for large orders again.",
        zh: "记录这些上下界时，#3 还叫 `amount`。把它改名为 `total`，再找一次大额订单。",
      },
      question: { en: "How many data files are opened now?", zh: "这次会打开几个数据文件？" },
      options: [
        { en: "All six, until statistics are collected again", zh: "六个，要等重新收集统计信息" },
        { en: "None: no file has a `total`", zh: "零个，没有哪个文件里有 `total`" },
        { en: "The same two", zh: "还是那两个" },
      ],
      sql: `ALTER TABLE orders
  RENAME COLUMN amount TO total;
SELECT id, total FROM orders
WHERE total > 500;`,
      answer: "C",
      facts: { ...LARGE, ids: { total: 3 }, written: { manifests: 0, dataFiles: 0 } },
      why: {
        en: "A manifest keeps bounds by **field id**, not by name. `total` is still #3, so the same bounds rule out the same files, and no manifest was rewritten.",
        zh: "清单文件按**字段 ID** 保存上下界，不看列名。`total` 仍然是 #3，所以同样的上下界排除了同样的文件，清单文件一个也不用重写。",
      },
    },
  ],
};
