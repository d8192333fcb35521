import type { Lesson } from "../lesson.ts";

export const lesson: Lesson = {
  title: { en: "Widen and reorder", zh: "拓宽类型与调整顺序" },
  summary: {
    en: "Which way a type can change, and what moving a column does.",
    zh: "类型能往哪个方向改，调整列的顺序有什么影响。",
  },
  theme: "schema",
  steps: [
    {
      setup: `CREATE TABLE user_events (user_id INT, event_type STRING, city STRING);
INSERT INTO user_events VALUES (1001, 'login', 'Oslo'), (2147483647, 'view', 'Chengdu');`,
      title: { en: "When an int runs out", zh: "int 不够用了怎么办？" },
      intro: {
        en: "`user_id` is a 32-bit `int`, and the ids are about to pass 2,147,483,647. Make it a `long`, which Spark calls `BIGINT`, and insert a larger one.",
        zh: "`user_id` 是 32 位的 `int`，眼看就要超过 2,147,483,647。把它改成 `long`（Spark 里叫 `BIGINT`），再插入一个更大的值。",
      },
      question: { en: "How are the old 32-bit values read?", zh: "旧文件里的 32 位整数会怎么读？" },
      options: [
        { en: "As NULL, since the type differs", zh: "类型对不上，读成 NULL" },
        { en: "Widened as they are read", zh: "读取时自动拓宽" },
        { en: "From a file that is rewritten first", zh: "先重写文件，再读取" },
      ],
      sql: `ALTER TABLE user_events
  ALTER COLUMN user_id TYPE BIGINT;
INSERT INTO user_events
  VALUES (5000000000, 'signup', 'Lima');
SELECT * FROM user_events;`,
      answer: "B",
      facts: {
        verdict: "safe",
        rows: { user_id: ["1001", "2147483647", "5000000000"] },
        written: { dataFiles: 1 },
        reused: { dataFiles: 1 },
      },
      why: {
        en: "Every `int` fits in a `long`, so the reader converts #1 on the fly. Format v2 allows three such promotions: `int` to `long`, `float` to `double`, and a decimal to more digits at the same scale.",
        zh: "任何 `int` 都能无损地放进 `long`，所以引擎读 #1 时顺手转换即可。格式 v2 允许三种类型提升：`int` 到 `long`，`float` 到 `double`，以及小数位数不变、提高 decimal 的精度。",
      },
      focus: [1],
    },
    {
      title: { en: "And back again?", zh: "还能改回去吗？" },
      intro: {
        en: "One file now stores #1 as `int` and the other as `long`. Try to make it an `int` again.",
        zh: "现在 #1 在一个文件里是 `int`，在另一个文件里是 `long`。试着把它改回 `int`。",
      },
      question: { en: "What becomes of 5000000000?", zh: "5000000000 会变成什么？" },
      options: [
        { en: "It stays: the change is refused", zh: "不变，这次变更会被拒绝" },
        { en: "It overflows to another number", zh: "溢出，变成另一个数" },
        { en: "It reads as NULL", zh: "读成 NULL" },
      ],
      sql: `ALTER TABLE user_events
  ALTER COLUMN user_id TYPE INT;`,
      answer: "A",
      facts: { verdict: "refused", problem: "type_narrowed", written: { metadataFiles: 0 } },
      why: {
        en: "Files are not rewritten, so a new type must hold every value that the old one could. A narrowing is refused on the types alone, even if all of today's values would fit.",
        zh: "数据文件不会重写，所以新类型必须装得下旧类型的所有取值。缩窄类型一律拒绝，哪怕现有的值都装得下也不行。",
      },
      focus: [1],
    },
    {
      title: { en: "Do values follow a moved column?", zh: "调整顺序，数据会错位吗？" },
      intro: {
        en: "`event_type` and `city` are both strings, so a mix-up would raise no error. Move `city` to the front. In both files it stays last.",
        zh: "`event_type` 和 `city` 都是字符串，即使读串了也不会报错。把 `city` 挪到最前面，而在两个文件里，它仍然排在最后。",
      },
      question: { en: "What does the first column show?", zh: "第一列会显示什么？" },
      options: [
        { en: "User ids: they come first in the files", zh: "用户 ID，文件里它排第一" },
        { en: "An error: the types no longer line up", zh: "报错，类型对不上了" },
        { en: "The cities", zh: "城市名" },
      ],
      sql: `ALTER TABLE user_events
  ALTER COLUMN city FIRST;
SELECT * FROM user_events;`,
      answer: "C",
      facts: {
        columns: ["city", "user_id", "event_type"],
        rows: { city: ["Oslo", "Chengdu", "Lima"] },
        written: { metadataFiles: 1, manifestLists: 0, manifests: 0, dataFiles: 0 },
      },
      why: {
        en: "The wires cross, and each still ends at its own id. Order decides only how `SELECT *` is laid out, and what an `INSERT` without column names means.",
        zh: "连线交叉了，但每条线仍然连着自己的 ID。列的顺序只影响 `SELECT *` 的排列，以及不写列名的 `INSERT` 如何对应。",
      },
      focus: [1, 2, 3],
    },
  ],
};
