import { readFile } from "node:fs/promises";
import { BergscopeError, type DatabaseAddress, fail, type SqlDatabase } from "@bergscope/core";
import pLimit from "p-limit";

export const [CONNECT_MS, QUERY_MS, LOCK_WAIT_SECONDS] = [10_000, 60_000, 10];
/** Reads that follow each other closely share a connection. None is held between a user's steps. */
const IDLE_MS = 300;

export interface Connection {
  run(sql: string, values?: string[]): Promise<{ rows: unknown[]; changed: number }>;
  close(): void;
}

export interface Tls {
  checksChain: boolean;
  checksName: boolean;
  pem: { ca?: string; cert?: string; key?: string; passphrase?: string };
}

/** What a server answered, or `lost` if there is no telling what it did. */
export type Failure = "no_tls" | "login" | "denied" | "no_database" | "raced" | "refused" | "lost";

/** What differs between PostgreSQL and MySQL. */
export interface Dialect {
  connect(tls: Tls | undefined): Promise<Connection>;
  /** Starts a transaction that waits only so long for a lock. */
  begin: string[];
  failureOf(error: Error): Failure;
}

const TLS_FAULT = /certificate|ssl|tls|altnames|PEM|decrypt/i;

async function tlsOf({ mode, ca, cert, key, passphrase }: DatabaseAddress["tls"]): Promise<Tls> {
  const read = async (file: string | undefined) => {
    if (file === undefined) return undefined;
    const unread = (cause: string) => fail("database_tls_file", { file, cause, setting: "uri" });
    const text = await readFile(file, "utf8").catch(({ code }) => unread(code));
    return text.includes("-----BEGIN") ? text : unread("not PEM");
  };
  return {
    checksChain: mode === "verify-ca" || mode === "verify-full",
    checksName: mode === "verify-full",
    pem: { ca: await read(ca), cert: await read(cert), key: await read(key), passphrase },
  };
}

/** A catalog's database on a server. */
export function serverDatabase(
  { label, host, tls }: DatabaseAddress,
  { connect, begin, failureOf }: Dialect,
): Omit<SqlDatabase, "file"> {
  const causeOf = ({ message, code }: NodeJS.ErrnoException) =>
    /^E[A-Z]+$|^EAI_/.test(code ?? "") ? `${code}` : message.slice(0, 300);

  function explain(error: Error): never {
    if (error instanceof BergscopeError) throw error;
    const [cause, failure] = [causeOf(error), failureOf(error)];
    const params = { location: label, catalog: label, host: label, cause };
    if (failure === "login") fail("database_login_failed", { ...params, setting: "jdbc.password" });
    if (failure === "denied") fail("catalog_denied", { ...params, setting: "jdbc.user" });
    if (failure === "no_database") fail("catalog_failed", { ...params, setting: "uri" });
    if (failure === "refused" || failure === "raced") fail("catalog_failed", params);
    const isTls = failure === "no_tls" || TLS_FAULT.test(cause);
    return fail(isTls ? "database_tls_failed" : "unreachable", { ...params, setting: "uri" });
  }

  async function open(): Promise<Connection> {
    const { mode = "prefer" } = tls;
    if (mode === "disable" || host.startsWith("/")) return connect(undefined);
    return connect(await tlsOf(tls)).catch((error) =>
      mode === "prefer" && failureOf(error) === "no_tls" ? connect(undefined) : explain(error),
    );
  }

  const inTurn = pLimit(1);
  let shared: Promise<Connection> | undefined;
  let idle: NodeJS.Timeout | undefined;
  function release() {
    shared?.then(
      (connection) => connection.close(),
      () => {},
    );
    shared = undefined;
  }

  /** Reads that wait together fail together if there is no connection, and not one time-out after another. */
  async function read(sql: string, values: string[], isLastTry = false): Promise<unknown[]> {
    clearTimeout(idle);
    shared ??= open();
    const used = shared;
    let isConnected = false;
    try {
      const connection = await used;
      isConnected = true;
      return (await inTurn(() => connection.run(sql, values))).rows;
    } catch (error) {
      const isLost = isConnected && failureOf(error as Error) === "lost";
      if (shared === used && (isLost || !isConnected)) release();
      if (!isLost || isLastTry) throw error;
      return read(sql, values, true);
    }
  }

  let readers = 0;
  return {
    async select(sql, ...values) {
      readers++;
      try {
        return await read(sql, values).catch(explain);
      } finally {
        if (!--readers) idle = setTimeout(release, IDLE_MS);
      }
    },

    // On a new connection, so that one that went stale is not taken for a lost reply.
    async update(sql, ...values) {
      const connection = await open().catch(explain);
      let stage: "begin" | "update" | "commit" = "begin";
      try {
        for (const statement of begin) await connection.run(statement);
        stage = "update";
        const { changed } = await connection.run(sql, values);
        stage = "commit";
        await connection.run("COMMIT");
        return changed;
      } catch (thrown) {
        const error = thrown as Error;
        const failure = failureOf(error);
        if (failure === "raced") return 0;
        // A table without transactions, such as MyISAM's, has changed before any COMMIT.
        const isUnknown = stage === "commit" || (stage === "update" && failure === "lost");
        return isUnknown
          ? fail("commit_unknown", { catalog: label, cause: causeOf(error) })
          : explain(error);
      } finally {
        connection.close();
      }
    },
  };
}
