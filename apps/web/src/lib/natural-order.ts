/** Names as people order them: `t9` before `t10`. */
export const byName = new Intl.Collator("en", { numeric: true }).compare;
