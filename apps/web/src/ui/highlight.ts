export type CodeLanguage = "sql" | "python" | "json";

export interface Token {
  text: string;
  kind: "plain" | "keyword" | "literal" | "comment";
}

const SQL_WORDS =
  "ADD|AFTER|ALTER|AS|BY|CALL|COLUMNS?|COMMENT|CREATE|DATA|DEFAULT|DROP|FIELDS|FIRST|FROM|IDENTIFIER|INSERT|INTO|LAST|LIMIT|NOT|NULL|OF|PARTITIONED|RENAME|SELECT|SET|TABLE|TBLPROPERTIES|TO|TYPE|USING|VALUES|VERSION";

// Each pattern's groups are named after the kinds. Quoted names match as `plain`, so that the
// words inside them are not taken for keywords.
const PATTERNS: Record<CodeLanguage, RegExp> = {
  sql: new RegExp(
    `(?<comment>--.*|/\\*[^]*?\\*/)|(?<literal>'(?:[^'\\\\]|\\\\.)*'|\\b\\d[\\d.]*)|(?<plain>\`[^\`]*\`|"[^"]*"|\\.\\w+)|(?<keyword>\\b(?:${SQL_WORDS})\\b)`,
    "gi",
  ),
  python:
    /(?<comment>#.*)|(?<literal>"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\b\d[\d.]*)|(?<keyword>\b(?:from|import|with|as|True|False|None)\b)/g,
  json: /(?<plain>"(?:[^"\\]|\\.)*"(?=\s*:))|(?<literal>"(?:[^"\\]|\\.)*"|-?\d[\d.eE+-]*)|(?<keyword>true|false|null)/g,
};

const KINDS = ["keyword", "literal", "comment"] as const;

/** The code's lines, each as tokens that add up to its text. */
export function highlight(code: string, language: CodeLanguage): Token[][] {
  const lines: Token[][] = [[]];
  const add = (piece: string, kind: Token["kind"]) => {
    piece.split(/\r?\n/).forEach((text, index) => {
      if (index > 0) lines.push([]);
      if (text) lines.at(-1)?.push({ text, kind });
    });
  };
  let end = 0;
  for (const match of code.matchAll(PATTERNS[language])) {
    add(code.slice(end, match.index), "plain");
    add(match[0], KINDS.find((kind) => match.groups?.[kind]) ?? "plain");
    end = match.index + match[0].length;
  }
  add(code.slice(end), "plain");
  return lines;
}
