import type { Lesson } from "../lesson.ts";

const ADD = "ALTER TABLE users ADD COLUMN zip2 STRING;";
const SWAP = `ALTER TABLE users DROP COLUMN zip;
ALTER TABLE users
  RENAME COLUMN zip2 TO zip;`;
const LOST = { before: [10115, 20095, 80331], after: [null, null, null] };
const NOTHING_WRITTEN = { metadataFiles: 0, dataFiles: 0 };

export const lesson: Lesson = {
  title: { en: "A migration that loses data", zh: "一次会丢数据的迁移" },
  summary: {
    en: "Find the loss in Review, fix the script, and learn what is left to you.",
    zh: "用评审发现问题、修好脚本，并弄清哪些还得自己把关。",
  },
  theme: "production",
  steps: [
    {
      kind: "review",
      focus: [2],
      setup: `CREATE TABLE users (id INT, zip INT) USING iceberg;
INSERT INTO users VALUES (1, 10115), (2, 20095), (3, 80331);`,
      title: { en: "Three harmless statements?", zh: "三条语句，看着都没问题？" },
      intro: {
        en: "Iceberg cannot turn an `int` into a `string`, so a colleague swaps `zip` for a new column. In this lesson, Run sends the script to **Review**, which judges it and commits nothing.",
        zh: "Iceberg 不能把 `int` 改成 `string`，于是同事想用一个新列换掉 `zip`。本课的“运行”只把脚本交给**评审**，不会提交任何变更。",
      },
      question: { en: "What would `zip` hold afterwards?", zh: "真的执行之后，`zip` 里会是什么？" },
      options: [
        { en: "The same codes, as strings", zh: "原来的邮编，变成了字符串" },
        { en: "NULL in every row, with no error", zh: "全是 NULL，而且不报错" },
        { en: "Reading it fails: the files hold an `int`", zh: "读取报错，文件里存的是 `int`" },
      ],
      sql: `${ADD}\n${SWAP}`,
      answer: "B",
      facts: { review: { levels: ["losesData"], lost: LOST }, written: NOTHING_WRITTEN },
      why: {
        en: "The values belong to #2, and the name ends up on #3, which no file has. Each statement is legal and no query fails, so **nothing would warn you**. Review judges the three together, and shows real rows.",
        zh: "值属于 #2，名字最后却落在了 #3 上，而没有哪个文件里有 #3。每条语句都合法，查询也不报错，所以**不会有任何提醒**。评审把三条语句合起来判断，并给出真实的数据行。",
      },
    },
    {
      kind: "review",
      focus: [2],
      title: { en: "Convert the values afterwards?", zh: "事后再转换，行不行？" },
      intro: {
        en: "The table is unchanged, since a review commits nothing. Your colleague adds a last line to convert the values.",
        zh: "评审不提交，所以表还是原样。同事在脚本末尾加了一行，用来转换旧值。",
      },
      question: { en: "Does that save the zip codes?", zh: "这样能保住邮编吗？" },
      options: [
        { en: "Yes: they are still in the data file", zh: "能，旧值还在数据文件里" },
        { en: "Yes: a script is one transaction", zh: "能，整个脚本是一个事务" },
        { en: "No: it copies NULL onto NULL", zh: "不能，只是把 NULL 又写了一遍" },
      ],
      sql: `${ADD}\n${SWAP}\nUPDATE users SET zip = CAST(zip AS STRING);`,
      answer: "C",
      facts: {
        review: { levels: ["losesData", "unjudged"], lost: LOST },
        written: NOTHING_WRITTEN,
      },
      why: {
        en: "By the last line, `zip` means #3, and no name leads to #2. **Now fix it yourself:** edit the script so that it copies the values while both columns exist, and run it again. The next step has one answer.",
        zh: "到最后一行时，`zip` 指的已经是 #3，再没有名字能找到 #2。**现在自己动手修一修**：改写脚本，趁两列都在时复制旧值，再运行一次。下一步有参考答案。",
      },
    },
    {
      kind: "review",
      focus: [2],
      title: { en: "Copy before you drop", zh: "先复制，再删除" },
      intro: {
        en: "The `UPDATE` now stands between the add and the drop, and fills the new column from the old one.",
        zh: "现在 `UPDATE` 放在了加列和删列之间，用旧列的值来填充新列。",
      },
      question: { en: "What does Review say?", zh: "评审会怎么说？" },
      options: [
        { en: "No loss is found, but not all is safe", zh: "不再报丢数据，但也不是全都安全" },
        { en: "Every statement is safe", zh: "每条语句都安全" },
        { en: "Data is lost, as with any drop", zh: "仍会丢数据，删列总是如此" },
      ],
      sql: `${ADD}\nUPDATE users SET zip2 = CAST(zip AS STRING);\n${SWAP}`,
      answer: "A",
      facts: { review: { levels: ["safe", "unjudged", "breaking", "safe"], lost: null } },
      why: {
        en: "Line 2 sets #3 from #2, so the finding lifts. The drop can still break queries: `zip` is missing for a moment, and returns as a `string`. The `UPDATE` is **not judged**, because Bergscope does not run it.",
        zh: "第 2 行用 #2 填充了 #3，“丢失数据”就解除了。删列仍可能影响查询：`zip` 会短暂消失，回来时已是 `string`。`UPDATE` 则是**未判定**，因为 Bergscope 并不执行它。",
      },
    },
    {
      kind: "review",
      focus: [2],
      title: { en: "What is left to you", zh: "哪些还得自己把关" },
      intro: {
        en: "Suppose the copy has a bug, and keeps only the first three digits of each code.",
        zh: "假如复制的那一行写错了，每个邮编只留下了前三位。",
      },
      question: { en: "Does Review catch it?", zh: "评审能发现吗？" },
      options: [
        { en: "Yes: it compares sample rows", zh: "能，它会抽样比对数据" },
        { en: "No: the report is the same", zh: "不能，评审结果和刚才一样" },
        { en: "Yes: only a plain `CAST` counts as a copy", zh: "能，只有单纯的 `CAST` 才算复制" },
      ],
      sql: `${ADD}\nUPDATE users\n  SET zip2 = left(CAST(zip AS STRING), 3);\n${SWAP}`,
      answer: "B",
      facts: { review: { levels: ["safe", "unjudged", "breaking", "safe"], lost: null } },
      why: {
        en: "Review sees which columns an `UPDATE` names, and never computes its values. **Not judged does not mean safe.** Run the copy in your engine, compare the two columns, and only then drop the old one.",
        zh: "评审只看 `UPDATE` 用到了哪些列，并不计算它的值。**未判定不等于安全**。应当先在引擎里执行复制，核对新旧两列，确认无误再删除旧列。",
      },
    },
  ],
};
