import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { exportChanges, exportDiff } from "@bergscope/core";
import { fieldsById, typeLabel } from "@bergscope/core/pure";
import { scratchFolder } from "../../apps/api/test/support.ts";
import { applyChange } from "../../packages/core/src/changes/apply.ts";
import { parseMetadata } from "../../packages/core/src/metadata/parse.ts";
import { Transaction } from "../../packages/core/src/metadata/transaction.ts";
import { planChanges } from "../../packages/core/src/plan/plan.ts";
import { stepsBetween } from "../../packages/core/src/sql/export/between.ts";
import { stepsOfChange } from "../../packages/core/src/sql/export/of-change.ts";
import { scriptOf } from "../../packages/core/src/sql/export/script.ts";
import { pyiceberg, spark } from "./judges.ts";
import { randomOf } from "./random.ts";
import { comparable } from "./schemas.ts";
import { bergscopeTable } from "./tables.ts";

export const START = `(id int NOT NULL, a float, b string COMMENT 'old', \`a.b\` decimal(9, 2), \`列 \`\`1\`\`\` int,
  s struct<k: int NOT NULL, x: int, y: struct<z: float NOT NULL>> NOT NULL,
  l array<struct<p: int, q: string>>, n array<int NOT NULL>, m map<string, struct<v: int, w: int>>)`;

const alter = (...clauses) => clauses.map((clause) => `ALTER TABLE t ${clause};`).join("\n");

/** Changes to a table that begins as START, which Spark and PyIceberg can both make. */
export const EDITS = {
  "a swap": alter("RENAME COLUMN a TO z", "RENAME COLUMN b TO a", "RENAME COLUMN z TO b"),
  "a ring of nested names": alter(
    ...["x TO t", "k TO x", "y TO k", "t TO y"].map((each) => `RENAME COLUMN s.${each}`),
  ),
  "a name used again": alter("DROP COLUMN a", "ADD COLUMN a array<map<int, timestamp>> FIRST"),
  "a struct that loses all its fields": alter("ADD COLUMN s.y.n date", "DROP COLUMN s.y.z"),
  "changes in lists and maps": alter(
    "ADD COLUMN l.element.r struct<t: timestamp_ntz NOT NULL COMMENT 'in'> AFTER p",
    "ALTER COLUMN l.element.q FIRST",
    "ALTER COLUMN n.element TYPE bigint",
    "ALTER COLUMN n.element DROP NOT NULL",
    "RENAME COLUMN m.value.v TO value",
    "DROP COLUMN m.value.w",
  ),
  "awkward names": alter(
    "ALTER COLUMN `a.b` TYPE decimal(20, 2)",
    'RENAME COLUMN `列 ``1``` TO `it\'s "x" \\`',
    "ADD COLUMN `from` binary AFTER `a.b`",
    "ADD COLUMN s.`1 2` boolean",
    "RENAME COLUMN a TO A",
    "RENAME COLUMN b TO `$" + "{x}`",
  ),
  "awkward comments": alter(
    String.raw`ALTER COLUMN a COMMENT 'it\'s "x" \\ \\n %_ \\% ; -- /* 冰😀'`,
    "ALTER COLUMN s.x COMMENT '$" + "{x} $" + "{system:user.dir}\\n\\t$'",
    "ADD COLUMN c int COMMENT ''",
  ),
  "identifier fields": alter(
    "SET IDENTIFIER FIELDS id, s.k",
    "RENAME COLUMN id TO key",
    "RENAME COLUMN s.k TO a",
    "RENAME COLUMN s TO r",
    "DROP IDENTIFIER FIELDS key",
    "ALTER COLUMN key DROP NOT NULL",
  ),
};

export const startTable = (version) => bergscopeTable(START, version);
const opened = (table) => table.api.workspace.open(table.id);
const requestOf = (edit) => (typeof edit === "string" ? { sql: edit } : { changes: edit });

/** The script for pending changes, and the schema that Bergscope would commit. */
export async function pendingScript(table, edit, dialect) {
  const [open, request] = [await opened(table), requestOf(edit)];
  const { schema } = (await planChanges(open, request)).result.metadata;
  return { ...(await exportChanges(open, request, dialect)), schema };
}

/** Commits the changes, and gives the script from the first schema to the last. */
export async function diffScript(table, edit, dialect) {
  await table.commit(edit);
  const open = await opened(table);
  const { schema } = open.metadata;
  return { ...exportDiff(open, 0, schema["schema-id"], dialect), schema };
}

/** Random changes that Bergscope accepts; with a dialect, only those that it can express. */
export async function randomChanges(table, seed, dialect) {
  const [random, changes] = [randomOf(seed), []];
  const { metadata: start } = await opened(table);
  const suits = (edits) =>
    !dialect || isExpressible(scriptOf(edits, { namespace: [], name: "t" }, dialect));
  // They are one commit, so a restore can name no schema that came in between.
  const transaction = new Transaction(start, Date.now());
  while (changes.length < 10) {
    const { metadata } = transaction;
    const change = random.change(metadata);
    const commit = accepted(metadata, change);
    const after = commit && transaction.metadataWith(commit.updates);
    if (!after || !suits(stepsOfChange(metadata, after, change))) continue;
    if (!suits(stepsBetween(start.schema, after.schema, start.lastColumnId))) continue;
    changes.push(change);
    transaction.add(commit);
  }
  return changes;
}

function accepted(metadata, change) {
  try {
    return applyChange(metadata, change);
  } catch (error) {
    if (error.problem) return null;
    throw error;
  }
}

export const isExpressible = ({ statements }) => statements.every((each) => each.expressible);

/** A schema without the ids of new fields, which depend on what was added and dropped on the way. */
export function outline(schema, lastColumnId = 21) {
  const { fields, identifiers } = comparable(schema);
  return [...fieldsById({ type: "struct", fields })].map(([id, { path, field }]) => ({
    ...field,
    path,
    id: id > lastColumnId ? "new" : id,
    type: typeLabel(field.type),
    isIdentifier: identifiers.includes(id),
  }));
}

const metadataIn = (file) => parseMetadata(readFileSync(file), file);

/** One version of a table's metadata as db.t in a warehouse of its own, for an engine to commit to. */
function copyOf({ folder }, version) {
  const warehouse = scratchFolder();
  const fileOf = (root, number) => `${root}/metadata/v${number}.metadata.json`;
  const copy = `${warehouse}/db/t`;
  const text = readFileSync(fileOf(folder, version), "utf8");
  const hint = `${copy}/metadata/version-hint.text`;
  mkdirSync(`${copy}/metadata`, { recursive: true });
  writeFileSync(fileOf(copy, version), text.replace(`"${folder}"`, `"${copy}"`));
  writeFileSync(hint, String(version));
  return { warehouse, currentFile: () => fileOf(copy, readFileSync(hint, "utf8")) };
}

/** Each engine runs a script on a version of a table, and gives the metadata that it ends with. */
export const ENGINES = {
  async pyiceberg(table, { text }, version = 1) {
    const metadata = copyOf(table, version).currentFile();
    if (metadataIn(metadata).formatVersion === 3) {
      // PyIceberg writes no v3 metadata itself, so the script runs in a transaction that stays open.
      const script = text.replace(/^table = .*/m, "$&.transaction()");
      return { schema: await pyiceberg("stage", { metadata, script }) };
    }
    return metadataIn(await pyiceberg("run", { metadata, script: text }));
  },
  async spark(table, { statements }, version = 1) {
    const { warehouse, currentFile } = copyOf(table, version);
    await spark("use", { warehouse });
    // As in the spark-sql shell, the closing semicolon is no part of a statement.
    await spark("run", { statements: statements.map((each) => each.text.replace(/;$/, "")) });
    return metadataIn(currentFile());
  },
};
