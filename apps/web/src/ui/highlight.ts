import { tokensOf } from "@bergscope/core/pure";
import type { SqlDialect } from "@bergscope/core/shapes";

/** `sql` is Spark's. */
export type CodeLanguage = "sql" | SqlDialect | "python" | "json";

export interface Highlighted {
  text: string;
  kind: "plain" | "keyword" | "literal" | "comment";
}

const SQL_WORDS = new Set(
  `ADD AFTER ALTER AS BY CALL COLUMN COLUMNS COMMENT CREATE DATA DEFAULT DROP EXISTS FIELDS FIRST FROM
  ASC BRANCH DAYS DESC DISTRIBUTED FIELD HOURS IS LOCALLY MINUTES NULLS ON OR ORDERED PARTITION REPLACE
  RETAIN RETENTION SNAPSHOT SNAPSHOTS TAG UNORDERED UNSET WITH WRITE
  IDENTIFIER IF INSERT INTO LAST LIMIT NOT NULL OF PARTITIONED RENAME SELECT SET TABLE TBLPROPERTIES TO
  ENFORCED EXECUTE KEY MODIFY OVERWRITE PRIMARY PROPERTIES RESET UPDATE WHERE
  BETWEEN DISTINCT ESCAPE ILIKE IN LIKE
  AND CAST DELETE MATCHED MERGE PURGE THEN TRUNCATE USE WHEN
  TYPE USING VALUES VERSION`.split(/\s+/),
);

// Each pattern's groups are named after the kinds.
const PATTERNS: Record<"python" | "json", RegExp> = {
  python:
    /(?<comment>#.*)|(?<literal>"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\b\d[\d.]*)|(?<keyword>\b(?:from|import|with|as|True|False|None)\b)/g,
  json: /(?<plain>"(?:[^"\\]|\\.)*"(?=\s*:))|(?<literal>"(?:[^"\\]|\\.)*"|-?\d[\d.eE+-]*)|(?<keyword>true|false|null)/g,
};

const KINDS = ["keyword", "literal", "comment"] as const;

function* matchedPieces(code: string, pattern: RegExp): Generator<Highlighted> {
  let end = 0;
  for (const match of code.matchAll(pattern)) {
    yield { text: code.slice(end, match.index), kind: "plain" };
    yield { text: match[0], kind: KINDS.find((kind) => match.groups?.[kind]) ?? "plain" };
    end = match.index + match[0].length;
  }
  yield { text: code.slice(end), kind: "plain" };
}

function* sqlPieces(sql: string, dialect: SqlDialect): Generator<Highlighted> {
  for (const { kind, text, start } of tokensOf(sql, dialect)) {
    const isKeyword =
      kind === "word" && sql[start - 1] !== "." && SQL_WORDS.has(text.toUpperCase());
    if (kind === "comment") yield { text, kind };
    else if (kind === "string" || /^\d/.test(text)) yield { text, kind: "literal" };
    else yield { text, kind: isKeyword ? "keyword" : "plain" };
  }
}

/** The code's lines, each as pieces that add up to its text. */
export function highlight(code: string, language: CodeLanguage): Highlighted[][] {
  let line: Highlighted[] = [];
  const lines = [line];
  const pieces =
    language === "python" || language === "json"
      ? matchedPieces(code, PATTERNS[language])
      : sqlPieces(code, language === "sql" ? "spark" : language);
  for (const { text: piece, kind } of pieces) {
    for (const [index, text] of piece.split(/\r?\n/).entries()) {
      if (index > 0) {
        line = [];
        lines.push(line);
      }
      const last = line.at(-1);
      if (last?.kind === kind) last.text += text;
      else if (text) line.push({ text, kind });
    }
  }
  return lines;
}
