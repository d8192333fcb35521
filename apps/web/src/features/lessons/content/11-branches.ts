import type { Lesson } from "../lesson.ts";

const ORDERS = `CREATE TABLE orders (id INT, amount INT) USING iceberg;
INSERT INTO orders VALUES (1, 120), (2, 80), (3, 45);`;
const BRANCH = "ALTER TABLE orders CREATE BRANCH audit;";
const LOAD = `INSERT INTO orders.branch_audit
  VALUES (4, 300), (5, 65);`;
const PUBLISH = `CALL system.fast_forward(
  'orders', 'main', 'audit');`;
const ONLY_METADATA = { metadataFiles: 1, manifestLists: 0, manifests: 0, dataFiles: 0 };

export const lesson: Lesson = {
  title: { en: "Branches", zh: "分支" },
  summary: {
    en: "Write to a branch, check it before readers see it, then publish it.",
    zh: "先写入分支，在下游看不到的地方检查，再发布。",
  },
  theme: "production",
  steps: [
    {
      kind: "branches",
      setup: ORDERS,
      title: { en: "What does a branch cost?", zh: "建一个分支，代价有多大？" },
      intro: {
        en: "Dashboards read this table's `main` branch. Tonight's load should be checked before they see it, so make a **branch** to load it into.",
        zh: "报表读的是这张表的 `main` 分支。今晚导入的数据要先检查，才能让报表看到，所以先建一个**分支**来接收。",
      },
      question: { en: "What is copied for the branch?", zh: "建分支时会复制什么？" },
      options: [
        { en: "The data files", zh: "数据文件" },
        { en: "The manifests, into a snapshot of its own", zh: "清单文件，组成它自己的快照" },
        { en: "Nothing: it only names a snapshot", zh: "都不复制，只是给快照起个名字" },
      ],
      sql: BRANCH,
      answer: "C",
      facts: {
        branches: { main: { snapshot: 1 }, audit: { snapshot: 1 } },
        written: ONLY_METADATA,
      },
      why: {
        en: "A branch is **a name that points at a snapshot**, kept in the metadata file. `main` is one too. Both now point at snapshot 1, and read the same data file.",
        zh: "分支就是元数据文件里**一个指向快照的名字**，`main` 也不例外。现在两者都指向快照 1，读的是同一个数据文件。",
      },
      myth: {
        claim: {
          en: "A branch is a safe place to try a schema change.",
          zh: "可以在分支上放心地试改表结构。",
        },
        truth: {
          en: "All branches share one schema. Drop a column, and `main` loses it too.",
          zh: "所有分支共用一份表结构。删一列，`main` 也会少一列。",
        },
      },
    },
    {
      kind: "branches",
      title: { en: "Write, then check", zh: "先写入，再检查" },
      intro: {
        en: "Load two orders into `audit`. Then check the branch as you would any table: here, that no amount is negative.",
        zh: "向 `audit` 写入两笔订单，然后像查普通的表一样检查这个分支：金额不能有负数。",
      },
      question: { en: "How many rows does each branch read?", zh: "两个分支各能读到几行？" },
      options: [
        { en: "`main` three, `audit` only its own two", zh: "`main` 三行，`audit` 只有新写的两行" },
        { en: "`main` three, `audit` five", zh: "`main` 三行，`audit` 五行" },
        {
          en: "Both five: `main` reads the newest snapshot",
          zh: "都是五行，`main` 总是读最新的快照",
        },
      ],
      sql: `${LOAD}
SELECT count(*) FROM orders
  VERSION AS OF 'audit' WHERE amount < 0;`,
      answer: "B",
      facts: {
        branches: { main: { snapshot: 1, rows: 3 }, audit: { snapshot: 2, rows: 5 } },
        rows: { "count(*)": ["0"] },
      },
      why: {
        en: "The insert made snapshot 2 on top of snapshot 1, and moved **only `audit`** to it. The check covers the whole table as it would be, while dashboards still read snapshot 1.",
        zh: "这次插入在快照 1 之上生成了快照 2，并且**只移动了 `audit`**。检查看到的是发布后的完整数据，而报表读的仍是快照 1。",
      },
    },
    {
      kind: "branches",
      title: { en: "Publish", zh: "发布" },
      intro: {
        en: "The check found nothing wrong. Publish the load with a **fast-forward** of `main` to `audit`.",
        zh: "检查没有发现问题。把 `main` **快进**到 `audit`，发布这批数据。",
      },
      question: {
        en: "How do the two orders get into `main`?",
        zh: "这两笔订单是怎么进入 `main` 的？",
      },
      options: [
        { en: "`main` is pointed at snapshot 2", zh: "让 `main` 指向快照 2" },
        { en: "A third snapshot merges the two", zh: "生成第三个快照，合并两个分支" },
        { en: "Their rows are inserted again", zh: "把这两行再插入一遍" },
      ],
      sql: PUBLISH,
      answer: "A",
      facts: { branches: { main: { snapshot: 2, rows: 5 } }, snapshots: 2, written: ONLY_METADATA },
      why: {
        en: "One commit moves the name, so readers get the whole load at once, and **the very snapshot that you checked**. This pattern is called write-audit-publish.",
        zh: "一次提交就移动了指针，下游会同时看到整批数据，而且**正是你检查过的那个快照**。这种做法叫“写入、审计、发布”（WAP）。",
      },
    },
    {
      kind: "branches",
      setup: `${ORDERS}\n${BRANCH}\n${LOAD}\nINSERT INTO orders VALUES (6, 210);`,
      title: { en: "What if main has moved?", zh: "如果 main 也有了新提交呢？" },
      intro: {
        en: "Go back to just before you published. This time, another job has added order 6 to `main` while you were checking.",
        zh: "回到发布之前。这一次，在你检查的时候，另一个任务向 `main` 写入了订单 6。",
      },
      question: { en: "What does the fast-forward do?", zh: "这时再快进，会怎样？" },
      options: [
        { en: "It merges them: appends never conflict", zh: "自动合并，追加之间不会冲突" },
        { en: "It is refused", zh: "被拒绝" },
        { en: "It moves `main`, and order 6 is lost", zh: "照样移动 `main`，订单 6 丢失" },
      ],
      sql: PUBLISH,
      answer: "B",
      facts: {
        verdict: "refused",
        problem: "not_behind",
        branches: { main: { snapshot: 3, rows: 4 }, audit: { snapshot: 2, rows: 5 } },
      },
      why: {
        en: "A fast-forward needs `main`'s snapshot to be an **ancestor** of the branch's, and Iceberg has no merge. Load again on a new branch from `main`, or have Spark's `cherrypick_snapshot` repeat the append there.",
        zh: "快进要求 `main` 的快照是分支快照的**祖先**，而 Iceberg 没有合并分支的操作。可以从 `main` 新建分支重新导入，或者用 Spark 的 `cherrypick_snapshot` 把这次追加应用到 `main` 上。",
      },
    },
  ],
};
