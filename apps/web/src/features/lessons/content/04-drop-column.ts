import type { Lesson } from "../lesson.ts";
import { EVENTS_WITH_ADDRESSES } from "../setups.ts";

export const lesson: Lesson = {
  title: { en: "Drop and add again", zh: "删除后再添加" },
  summary: {
    en: "Where dropped values go, and what a reused name brings back.",
    zh: "删掉的值去了哪里，再加一个同名的列又会读到什么。",
  },
  theme: "schema",
  steps: [
    {
      setup: EVENTS_WITH_ADDRESSES,
      title: { en: "Does a drop erase anything?", zh: "删列会抹掉数据吗？" },
      intro: {
        en: "The second data file stores three addresses under #4. The team decides to stop keeping them.",
        zh: "第二个数据文件在 #4 下存着三个 IP 地址。现在团队决定不再保留这一列。",
      },
      question: { en: "What happens to that file?", zh: "这个文件会怎样？" },
      options: [
        { en: "Nothing: the addresses stay in it", zh: "原封不动，IP 地址还在里面" },
        { en: "It is rewritten without the column", zh: "被重写，去掉这一列" },
        { en: "The column is blanked in place", zh: "这一列被就地清空" },
      ],
      sql: `ALTER TABLE user_events
  DROP COLUMN ip_address;
SELECT * FROM user_events;`,
      answer: "A",
      facts: {
        ids: { ip_address: null },
        written: { metadataFiles: 1, manifestLists: 0, manifests: 0, dataFiles: 0 },
      },
      why: {
        en: "The table is back at schema 0, which has no #4, so no reader asks for it. Its bytes stay until the file is rewritten and the old snapshots expire. **A drop is not erasure**, which matters for personal data.",
        zh: "表结构又回到了 schema 0，里面没有 #4，引擎也就不再读它。但这些字节会一直留着，直到文件被重写、旧快照过期清理。**删列不等于清除数据**，涉及个人信息时尤其要注意。",
      },
      myth: {
        claim: { en: "A dropped column is marked as deleted.", zh: "被删除的列会被打上删除标记。" },
        truth: {
          en: "There is no such mark. The current schema simply lacks it.",
          zh: "并没有这种标记，只是当前的表结构里没有这一列。",
        },
      },
      focus: [4],
    },
    {
      title: { en: "Can it be read again?", zh: "删掉的列还能读到吗？" },
      intro: {
        en: "Snapshot 2 was committed while #4 still existed. The long number in the query is that snapshot's id.",
        zh: "提交快照 2 的时候，#4 还在。查询里那串很长的数字，就是这个快照的 ID。",
      },
      question: {
        en: "What does time travel to snapshot 2 show?",
        zh: "时间旅行到快照 2，会看到什么？",
      },
      options: [
        { en: "Today's three columns", zh: "现在的三列" },
        { en: "Four columns, with the addresses", zh: "四列，IP 地址都在" },
        { en: "Four columns, the last all NULL", zh: "四列，但最后一列全是 NULL" },
      ],
      sql: `SELECT * FROM user_events
  VERSION AS OF {{snapshot 2}};`,
      answer: "B",
      facts: { rows: { ip_address: [null, null, null, "192.0.2.17", "192.0.2.44", "192.0.2.17"] } },
      why: {
        en: "A snapshot records the schema that was current when it was committed, and time travel reads with that one. Schema 1 asks for #4, and the file still has it.",
        zh: "每个快照都记着提交时的 schema，时间旅行就按它来读。Schema 1 里有 #4，而文件里也还存着。",
      },
      focus: [4],
    },
    {
      title: { en: "Same name, same column?", zh: "名字相同，就是同一列吗？" },
      intro: {
        en: "Months later, someone adds a column and happens to call it `ip_address`. A live data file still has a column of that name.",
        zh: "几个月后，有人新增了一列，恰好也叫 `ip_address`。而表里有个数据文件仍存着同名的列。",
      },
      question: { en: "What does the new `ip_address` hold?", zh: "新的 `ip_address` 里是什么？" },
      options: [
        { en: "The three old addresses", zh: "原来的三个 IP 地址" },
        { en: "Nothing: the name is refused", zh: "加不上，这个名字不能再用" },
        { en: "NULL in every row", zh: "每一行都是 NULL" },
      ],
      sql: `ALTER TABLE user_events
  ADD COLUMN ip_address STRING;
SELECT * FROM user_events;`,
      answer: "C",
      facts: { ids: { ip_address: 5 }, rows: { ip_address: [null, null, null, null, null, null] } },
      why: {
        en: "An id is never given out twice. The new column is #5, the old values belong to #4, and no wire joins them. Dropped data cannot come back by accident.",
        zh: "字段 ID 绝不会重复分配。新列是 #5，旧值属于 #4，两者毫无关系，删掉的数据不会意外“复活”。",
      },
      focus: [4],
    },
  ],
};
