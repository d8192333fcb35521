import type { Lesson } from "../lesson.ts";

const VISITS = `CREATE TABLE visits (user_id INT, event_type STRING, city STRING);
INSERT INTO visits VALUES (1001, 'login', 'Oslo'), (1002, 'view', 'Chengdu');`;

const IDS = ["1001", "1002"];
const EVENTS = ["login", "view"];
const CITIES = ["Oslo", "Chengdu"];

export const lesson: Lesson = {
  title: { en: "Iceberg and Hive", zh: "对比 Hive" },
  summary: {
    en: "The same changes on the same files, read by Iceberg and by Hive.",
    zh: "同样的文件、同样的变更，Iceberg 和 Hive 各读出什么。",
  },
  theme: "comparisons",
  steps: [
    {
      setup: VISITS,
      title: { en: "Identity: what makes a column itself?", zh: "列的身份：靠什么认出一列？" },
      intro: {
        en: "Hive has no field ids. It matches Parquet columns **by name**, or with one setting **by position**, as it does text files. Here a simulation of Hive 2.3 reads the same real file. Swap the places of two string columns.",
        zh: "Hive 没有字段 ID。它读 Parquet 时默认**按列名**匹配，也可以配置成像文本文件那样**按位置**匹配。本课用模拟的 Hive 2.3 读取同一个真实文件。先对调两个字符串列的位置。",
      },
      question: { en: "Who reads the wrong values?", zh: "谁会读错？" },
      options: [
        { en: "Nobody", zh: "都不会" },
        { en: "Hive by position", zh: "按位置读的 Hive" },
        { en: "Hive, either way", zh: "两种方式的 Hive 都会" },
      ],
      sql: `ALTER TABLE visits
  ALTER COLUMN city AFTER user_id;`,
      answer: "B",
      facts: {
        rows: { city: CITIES },
        hive: { accepts: true, byName: { city: CITIES }, byPosition: { city: EVENTS } },
      },
      why: {
        en: "Position 2 in the file still holds the events, so by position they appear as cities, with no error. By name Hive is right here. A name and a position can both change; an id cannot.",
        zh: "文件里第 2 列存的仍是事件，按位置读就被当成了城市，而且不会报错。按列名读的 Hive 在这里是对的。名字和位置都可能变，只有 ID 不会。",
      },
      shows: "hive",
    },
    {
      setup: VISITS,
      title: { en: "Add: what does an old partition see?", zh: "加列：旧分区看得到吗？" },
      intro: {
        en: "Each step starts from the same table. Suppose that in Hive its files lie in one existing partition. Add a column without `CASCADE`, then write a row with an address into that partition.",
        zh: "本课每一步都从同一张表开始。假设在 Hive 里，这些文件属于一个已有的分区。不带 `CASCADE` 加一列，再往这个分区写入一行带 IP 的数据。",
      },
      question: {
        en: "What does Hive show for the new row's address?",
        zh: "新写入那一行的 IP，Hive 会读出什么？",
      },
      options: [
        { en: "NULL", zh: "NULL" },
        { en: "192.0.2.17", zh: "192.0.2.17" },
        { en: "A NullPointerException", zh: "抛出 NullPointerException" },
      ],
      sql: `ALTER TABLE visits ADD COLUMN ip STRING;
INSERT INTO visits VALUES
  (1003, 'login', 'Lima', '192.0.2.17');`,
      answer: "A",
      facts: {
        rows: { ip: [null, null, "192.0.2.17"] },
        hive: { byName: { ip: [null, null, null] }, byPosition: { ip: [null, null, null] } },
      },
      why: {
        en: "Each Hive partition keeps its own list of columns, and only `CASCADE` updates the old ones. The address is in the file, but the partition does not know the column. Iceberg has one schema for all partitions.",
        zh: "Hive 的每个分区各存一份列定义，只有 `CASCADE` 才会同步到旧分区。IP 已经写进文件，分区却不知道有这一列。Iceberg 的所有分区共用同一份表结构。",
      },
      myth: {
        claim: {
          en: "After ADD COLUMNS, old Parquet partitions throw NullPointerException.",
          zh: "ADD COLUMNS 之后，读旧的 Parquet 分区会抛 NullPointerException。",
        },
        truth: {
          en: "With its default settings, Hive 2.3 reads NULL for the old rows, just as Iceberg does.",
          zh: "在默认配置下，Hive 2.3 对旧数据返回 NULL，和 Iceberg 一样。",
        },
      },
      shows: "hive",
      partitionSchemaId: 0,
    },
    {
      setup: VISITS,
      title: { en: "Drop: are the values gone?", zh: "删列：旧值真的没了吗？" },
      intro: {
        en: "Drop `city`, which in Hive takes `REPLACE COLUMNS`. Then add a new column of the same name.",
        zh: "删除 `city`（在 Hive 里要用 `REPLACE COLUMNS`），再新增一个同名的列。",
      },
      question: {
        en: "Who shows the dropped cities in the new column?",
        zh: "谁会在新列里读出已删除的城市？",
      },
      options: [
        { en: "Nobody", zh: "都不会" },
        { en: "Iceberg and Hive", zh: "Iceberg 和 Hive 都会" },
        { en: "Hive, either way", zh: "两种方式的 Hive 都会" },
      ],
      sql: `ALTER TABLE visits DROP COLUMN city;
ALTER TABLE visits ADD COLUMN city STRING;`,
      answer: "C",
      facts: {
        rows: { city: [null, null] },
        hive: { byName: { city: CITIES }, byPosition: { city: CITIES } },
      },
      why: {
        en: "The new column has the old one's name and position, so Hive cannot tell them apart. To Iceberg they are #3 and #4.",
        zh: "新列的名字和位置都与旧列相同，Hive 无从区分。而在 Iceberg 看来，一个是 #3，一个是 #4。",
      },
      shows: "hive",
    },
    {
      setup: VISITS,
      title: { en: "Rename: do the values follow?", zh: "改名：旧值跟得上吗？" },
      intro: {
        en: "Hive's metastore accepts a rename at once, and leaves the files alone, as Iceberg does.",
        zh: "和 Iceberg 一样，Hive Metastore 会立刻接受改名，也不会改动文件。",
      },
      question: {
        en: "What does Hive by name read for `event_name`?",
        zh: "按列名读的 Hive 查询 `event_name`，会得到什么？",
      },
      options: [
        { en: "NULL in every row", zh: "每一行都是 NULL" },
        { en: "The old values", zh: "原来的值" },
        { en: "An error", zh: "报错" },
      ],
      sql: `ALTER TABLE visits
  RENAME COLUMN event_type TO event_name;`,
      answer: "A",
      facts: {
        rows: { event_name: EVENTS },
        hive: { byName: { event_name: [null, null] }, byPosition: { event_name: EVENTS } },
      },
      why: {
        en: "The file has no `event_name`, so Hive takes it for an added column. By position Hive is right this time. Each way survives the change that breaks the other; an id survives both.",
        zh: "文件里没有 `event_name`，Hive 就把它当成了新增的列。这一次，按位置读反而是对的。两种方式各有各的盲区，而按 ID 读两种变更都不怕。",
      },
      shows: "hive",
    },
    {
      setup: VISITS,
      title: { en: "Type: who can widen?", zh: "改类型：谁能读对？" },
      intro: {
        en: "Widen `user_id` from `INT` to `BIGINT`. This time the table has no partitions.",
        zh: "把 `user_id` 从 `INT` 拓宽为 `BIGINT`。这一次，表没有分区。",
      },
      question: { en: "Who reads the old ids correctly?", zh: "谁能正确读出旧的用户 ID？" },
      options: [
        { en: "Only Iceberg", zh: "只有 Iceberg" },
        { en: "Iceberg, and Hive either way", zh: "Iceberg 和两种方式的 Hive 都能" },
        { en: "Nobody", zh: "都不能" },
      ],
      sql: `ALTER TABLE visits
  ALTER COLUMN user_id TYPE BIGINT;`,
      answer: "B",
      facts: {
        rows: { user_id: IDS },
        hive: { accepts: true, byName: { user_id: IDS }, byPosition: { user_id: IDS } },
      },
      why: {
        en: "Hive widens this too. The difference is the guarantee: Iceberg accepts only changes that every file can be read under. Hive's metastore also accepts `INT` to `STRING`, after which queries on the old Parquet files fail; so does this very change in a partition altered without `CASCADE`.",
        zh: "这种拓宽 Hive 同样支持。区别在于有没有保证：Iceberg 只接受所有文件都读得出来的变更；Hive Metastore 却连 `INT` 改 `STRING` 也接受，之后一读旧的 Parquet 文件就报错。即便是这次的拓宽，在没有 `CASCADE` 的旧分区上也会报错。",
      },
      shows: "hive",
    },
    {
      setup: VISITS,
      title: { en: "History: what did the table look like?", zh: "版本历史：表以前是什么样？" },
      intro: {
        en: "Drop `city`, then ask for the table as it was at its first snapshot.",
        zh: "删除 `city`，然后查询这张表在第一个快照时的样子。",
      },
      question: {
        en: "Who can still return `city` without altering the table again?",
        zh: "不再改表的前提下，谁还能查出 `city`？",
      },
      options: [
        { en: "Both", zh: "两者都能" },
        { en: "Neither", zh: "都不能" },
        { en: "Only Iceberg", zh: "只有 Iceberg" },
      ],
      sql: `ALTER TABLE visits DROP COLUMN city;
SELECT * FROM visits
  VERSION AS OF {{snapshot 1}};`,
      answer: "C",
      facts: { rows: { city: CITIES }, hive: { columns: ["user_id", "event_type"] } },
      why: {
        en: "Iceberg keeps its earlier schemas, and each snapshot names its own. Hive's metastore overwrites the table's list of columns, and Hive 2.3 has no time travel. It can read only today's two columns.",
        zh: "Iceberg 保留着以前的 schema，每个快照也记着自己用的是哪一个。Hive Metastore 则直接覆盖表的列定义，Hive 2.3 也没有时间旅行。它只能读出现在的两列。",
      },
      focus: [3],
    },
    {
      setup: VISITS,
      title: { en: "Rewriting: what does being right cost?", zh: "重写：读对的代价是多少？" },
      intro: {
        en: "Write a second file, then make two ordinary changes: drop a column in the middle and rename the last.",
        zh: "先写入第二个文件，再做两个很常见的变更：删除中间的一列，给最后一列改名。",
      },
      question: {
        en: "How many of the two files must be rewritten to read right?",
        zh: "要想读对，两个文件里得重写几个？",
      },
      options: [
        { en: "Iceberg none, Hive both", zh: "Iceberg 不用，Hive 两个都要" },
        { en: "None for either", zh: "都不用重写" },
        { en: "Both for either", zh: "都得重写两个" },
      ],
      sql: `INSERT INTO visits
  VALUES (1003, 'view', 'Lima');
ALTER TABLE visits DROP COLUMN event_type;
ALTER TABLE visits
  RENAME COLUMN city TO region;`,
      answer: "A",
      facts: {
        rows: { region: [...CITIES, "Lima"] },
        written: { dataFiles: 1 },
        hive: { rewrites: { byName: 2, byPosition: 2 } },
      },
      why: {
        en: "The rename defeats matching by name, and the drop defeats matching by position. Only new files put Hive right, at a cost that grows with the table. Iceberg wrote one small metadata file for each change.",
        zh: "改名让按列名匹配失效，删列又让按位置匹配失效，Hive 只能重写文件，表越大代价越高。Iceberg 每次变更只写一个很小的元数据文件。",
      },
      shows: "hive",
    },
  ],
};
