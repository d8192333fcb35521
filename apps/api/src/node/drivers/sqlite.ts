import { fail, type SqlDatabase } from "@bergscope/core";
import type Database from "libsql";
import { fileStorage } from "../file-storage.ts";
import { locate } from "../locations.ts";

const MAGIC = "SQLite format 3\0";
const BUSY_WAIT_MS = 5000;

/** Each use opens the file anew, so that Bergscope never holds a lock that PyIceberg waits for. */
export async function openDatabase(typed: string): Promise<SqlDatabase | undefined> {
  const file = await locate(typed);
  // libsql would create a missing file, and must not be given a folder.
  if (!(await fileStorage.stat(file))) return undefined;
  const head = await fileStorage.read(file, { start: 0, end: MAGIC.length });
  if (new TextDecoder().decode(head) !== MAGIC) return undefined;
  const { default: Libsql } = await import("libsql").catch(() => fail("sqlite_missing", { file }));

  async function using<T>(use: (database: Database.Database) => T): Promise<T> {
    if (!(await fileStorage.stat(file))) fail("file_missing", { file });
    let database: Database.Database | undefined;
    try {
      database = new Libsql(file);
      database.exec(`PRAGMA busy_timeout = ${BUSY_WAIT_MS}`);
      return use(database);
    } catch (error) {
      return fail("sqlite_failed", { file, cause: (error as Error).message });
    } finally {
      database?.close();
    }
  }

  return {
    file,
    select: (sql, ...values) => using((database) => database.prepare(sql).all(values)),
    update: (sql, ...values) => using((database) => database.prepare(sql).run(values).changes),
  };
}
