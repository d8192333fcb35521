import { setTimeout } from "node:timers/promises";
import { fail, type SqlDatabase } from "@bergscope/core";
import type Database from "libsql";
import { fileStorage } from "../file-storage.ts";
import { locate } from "../locations.ts";

const MAGIC = "SQLite format 3\0";
const BUSY_WAIT_MS = 5000;
const BUSY_PAUSE_MS = 25;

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
    // SQLite's own waiting would block the thread, and so the whole server.
    for (const deadline = performance.now() + BUSY_WAIT_MS; ; await setTimeout(BUSY_PAUSE_MS)) {
      let database: Database.Database | undefined;
      try {
        database = new Libsql(file);
        database.exec("PRAGMA busy_timeout = 0");
        return use(database);
      } catch (error) {
        const { code, message: cause } = error as Error & { code?: string };
        if (!code?.startsWith("SQLITE_BUSY") || performance.now() > deadline)
          return fail("sqlite_failed", { file, cause });
      } finally {
        database?.close();
      }
    }
  }

  return {
    file,
    select: (sql, ...values) => using((database) => database.prepare(sql).all(values)),
    update: (sql, ...values) => using((database) => database.prepare(sql).run(values).changes),
  };
}
