import { expect, test } from "vitest";
import { DIALECTS } from "../../../packages/core/src/sql/dialects/dialect.ts";
import { RESERVED as FLINK } from "../../../packages/core/src/sql/dialects/flink/reserved-words.ts";
import { sqlPath } from "../../../packages/core/src/sql/dialects/quote.ts";
import { RESERVED as TRINO } from "../../../packages/core/src/sql/dialects/trino/text.ts";
import { engineOn } from "../../support/engines.ts";
import { spark } from "../../support/judges.ts";

/** The words that Bergscope holds to be reserved in any engine, and all of Spark's keywords. */
async function candidates() {
  const keywords = await (await engineOn("spark")).run("SELECT lower(keyword) FROM sql_keywords()");
  return [...new Set([...FLINK, ...TRINO, ...keywords.flat()])].filter((word) =>
    /^\w+$/.test(word),
  );
}

test.each(["spark", "trino", "flink"])(
  "%s needs quotes where Bergscope says so",
  async (dialect) => {
    const [words, engine] = [await candidates(), await engineOn(dialect)];
    const column = dialect === "flink" ? "" : "COLUMN ";
    // The table is missing, so a statement that parses fails too, but for that.
    async function parses(clause) {
      const sql = `ALTER TABLE gone ${clause}`;
      if (dialect === "spark") return (await spark.attempt("parse", { sql })).error === undefined;
      return /not exist|n't exist/.test((await engine.attempt(sql)).error);
    }
    const [misjudged, misprinted] = [[], []];
    for (const word of words) {
      if ((await parses(`RENAME ${column}a TO ${word}`)) === DIALECTS[dialect].needsQuotes(word))
        misjudged.push(word);
      const name = sqlPath([word], dialect);
      if (name !== word) continue;
      for (const clause of [`ADD ${column}${name} int`, `DROP ${column}${name}`])
        if (!(await parses(clause))) misprinted.push(clause);
    }
    expect(words.length).toBeGreaterThan(500);
    expect({ misjudged, misprinted }).toEqual({ misjudged: [], misprinted: [] });
  },
);
