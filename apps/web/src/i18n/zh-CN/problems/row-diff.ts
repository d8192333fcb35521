export const rowDiff = {
  diff_key_unknown: "无法按 #{{fieldId}} 匹配行：当前 schema 中没有这个字段。",
  diff_key_repeated: "无法按 `{{column}}` 匹配行：它位于 list 或 map 之内。",
};
