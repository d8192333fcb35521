export const dialects = {
  label: "SQL 方言：{{engine}}",
  read: "按 {{engine}} SQL 解析",
  translate: "改写为 {{engine}} SQL",
  makeInSpark: "把脚本改写为 Spark SQL 并加入此变更",
  linked: "这段脚本使用 {{engine}} SQL。",
  conversion: {
    offer: "生成转换脚本",
    menu: "通过新列转换…",
    title: "转换 {{column}}",
    hint: "Iceberg 无法把已存储的值当作另一种类型读取。此脚本会添加一列、回填数据并交换列名，请在你的引擎中运行。",
    type: "新类型",
  },
};
