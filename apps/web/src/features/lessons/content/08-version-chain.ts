import type { Lesson } from "../lesson.ts";
import { EVENTS_WITH_ADDRESSES } from "../setups.ts";

export const lesson: Lesson = {
  title: { en: "The version chain", zh: "版本链" },
  summary: {
    en: "Time travel, rollback and restoring a schema, set beside Git.",
    zh: "对照 Git，理解时间旅行、回滚和恢复表结构。",
  },
  theme: "comparisons",
  steps: [
    {
      setup: EVENTS_WITH_ADDRESSES,
      showsFirst: "history",
      title: { en: "Time travel: like a checkout", zh: "时间旅行：像 Git 的检出" },
      intro: {
        en: "Four commits made this table: create, insert, add a column, insert. As in Git, nothing committed is edited, and versions share what did not change. Unlike in Git, only the two inserts made **snapshots**.",
        zh: "这张表经历了四次提交：建表、插入、加列、再插入。和 Git 一样，提交过的内容不再修改，没变的部分由各版本共享。不同的是，只有两次插入产生了**快照**。",
      },
      question: { en: "What does snapshot 1 return?", zh: "查询快照 1，会返回什么？" },
      options: [
        { en: "Three rows of three columns", zh: "三行、三列" },
        { en: "Three rows of four columns", zh: "三行、四列" },
        { en: "Six rows of three columns", zh: "六行、三列" },
      ],
      sql: `SELECT * FROM user_events
  VERSION AS OF {{snapshot 1}};`,
      answer: "A",
      facts: {
        columns: ["user_id", "event_type", "event_time"],
        rows: { user_id: ["1001", "1002", "1001"] },
        written: { metadataFiles: 0 },
      },
      why: {
        en: "You get the files and the schema of that moment, as when you check out an old commit, and nothing is written. But history here is not forever: once a snapshot is expired, it cannot be read.",
        zh: "就像检出一个旧提交，读到的是当时的文件和当时的表结构，不会写入任何东西。不过这里的历史不是永久的：快照一旦过期清理，就再也读不到了。",
      },
    },
    {
      title: { en: "Rollback: not quite a reset", zh: "回滚：不完全是 Git 的重置" },
      intro: {
        en: "The second insert was a mistake. Roll back to snapshot 1, which was committed before `ip_address` existed.",
        zh: "第二次插入是误操作。回滚到快照 1，那时还没有 `ip_address`。",
      },
      question: { en: "What does the table return now?", zh: "回滚之后，表里是什么？" },
      options: [
        { en: "Three rows of three columns", zh: "三行、三列" },
        { en: "Three rows of four columns", zh: "三行、四列" },
        { en: "Six rows of three columns", zh: "六行、三列" },
      ],
      sql: `CALL system.rollback_to_snapshot(
  'user_events', {{snapshot 1}});
SELECT * FROM user_events;`,
      answer: "B",
      facts: {
        columns: ["user_id", "event_type", "event_time", "ip_address"],
        rows: { user_id: ["1001", "1002", "1001"] },
        versions: 5,
        snapshots: 2,
      },
      why: {
        en: "`git reset --hard` takes everything back. Iceberg has two separate pointers, the current snapshot and the current schema, and a rollback moves only the first. So #4 is still here.",
        zh: "`git reset --hard` 会把一切都退回去。Iceberg 却有两个独立的指针：当前快照和当前 schema。回滚只移动前一个，所以 #4 还在。",
      },
      myth: {
        claim: {
          en: "A rollback goes back to an earlier metadata file.",
          zh: "回滚就是退回到旧的元数据文件。",
        },
        truth: {
          en: "Metadata only moves forward. The chain grew to `v5`, which points at the older snapshot.",
          zh: "元数据只会向前走。版本链增加到了 `v5`，只是它指向了较早的快照。",
        },
      },
      focus: [4],
    },
    {
      title: { en: "Restoring a schema", zh: "恢复表结构" },
      intro: {
        en: "Now move the other pointer back to schema 0. Spark has no statement for this; the procedure is Bergscope's own, and writes ordinary Iceberg metadata.",
        zh: "现在把另一个指针也拨回 schema 0。Spark 没有对应的语句，这个存储过程是 Bergscope 自己提供的，写出的仍是标准的 Iceberg 元数据。",
      },
      question: { en: "What does the chain look like afterwards?", zh: "之后版本链会是什么样？" },
      options: [
        { en: "It is cut back to `v2`", zh: "被截断，退回 `v2`" },
        { en: "It forks into two branches", zh: "分叉成两个分支" },
        { en: "It grows to `v6`, with schema 0 current", zh: "增加到 `v6`，当前是 schema 0" },
      ],
      sql: `CALL bergscope.restore_schema(
  'user_events', 0);
SELECT * FROM user_events;`,
      answer: "C",
      facts: {
        versions: 6,
        schemaId: 0,
        columns: ["user_id", "event_type", "event_time"],
        written: { metadataFiles: 1, manifestLists: 0, manifests: 0, dataFiles: 0 },
      },
      why: {
        en: "The table reads as it did at `v2`, and the way there is on record, as after `git revert`. Metadata versions form one line that never forks or merges. Iceberg does have branches and tags, but they name snapshots, and all branches share the table's schema.",
        zh: "表读起来和 `v2` 时一样，而整个经过都留有记录，这一点像 `git revert`。元数据版本始终是一条直线，不分叉也不合并。Iceberg 确实有分支和标签，但它们指向的是快照，而且所有分支共用同一份表结构。",
      },
    },
  ],
};
