import { existsSync } from "node:fs";
import { homedir, userInfo } from "node:os";
import { join } from "node:path";
import { type DatabaseAddress, fail } from "@bergscope/core";
import pg from "pg";
import {
  CONNECT_MS,
  type Failure,
  LOCK_WAIT_SECONDS,
  QUERY_MS,
  serverDatabase,
} from "./database-server.ts";

const MODES = ["disable", "prefer", "require", "verify-ca", "verify-full"] as const;

/** By the start of the SQLSTATE. The last are the server's shutting down, or breaking. */
const FAILURES: [RegExp, Failure][] = [
  [/^28/, "login"],
  [/^42501/, "denied"],
  [/^3D000/, "no_database"],
  [/^(40001|40P01)/, "raced"],
  [/^(08|57P|58|XX|40003)/, "lost"],
];

function failureOf(error: Error): Failure {
  if (error instanceof pg.DatabaseError)
    return FAILURES.find(([states]) => states.test(error.code ?? ""))?.[1] ?? "refused";
  if (error.message.includes("does not support SSL")) return "no_tls";
  return /^SASL|password/.test(error.message) ? "login" : "lost";
}

/** libpq's variables and files fill in what the address leaves open. */
function withDefaults(tls: DatabaseAddress["tls"], isConfigured: boolean): DatabaseAddress["tls"] {
  const { PGSSLMODE, PGSSLROOTCERT, PGSSLCERT, PGSSLKEY } = process.env;
  const usualCa = join(homedir(), ".postgresql", "root.crt");
  const ca = tls.ca ?? (PGSSLROOTCERT || (existsSync(usualCa) ? usualCa : undefined));
  const named = tls.mode ?? (PGSSLMODE?.replace("allow", "prefer") || undefined);
  const mode =
    MODES.find((each) => each === (named ?? (ca === "system" ? "verify-full" : "prefer"))) ??
    fail("database_parameter_refused", { name: "PGSSLMODE" });
  return {
    ...tls,
    mode: mode === "require" && ca ? "verify-ca" : mode,
    ca: ca === "system" ? undefined : ca,
    ...(isConfigured && { cert: tls.cert ?? PGSSLCERT, key: tls.key ?? PGSSLKEY }),
  };
}

/** Only a catalog of the user's settings gets `PGPASSWORD`, `.pgpass` and the variables' certificate. */
export function postgresDatabase(address: DatabaseAddress, isConfigured: boolean) {
  const { host, port, database, password, options, timeoutMs = CONNECT_MS } = address;
  const noPassword = () => Promise.reject(new Error("no password was given"));

  return serverDatabase(
    { ...address, tls: withDefaults(address.tls, isConfigured) },
    {
      failureOf,
      begin: ["BEGIN", `SET LOCAL lock_timeout = '${LOCK_WAIT_SECONDS}s'`],
      async connect(tls) {
        const client = new pg.Client({
          host,
          port,
          database,
          options,
          user: address.user ?? process.env.PGUSER ?? userInfo().username,
          password: password || (isConfigured ? undefined : noPassword),
          ssl: tls !== undefined && {
            ...tls.pem,
            rejectUnauthorized: tls.checksChain,
            ...(!tls.checksName && { checkServerIdentity: () => undefined }),
          },
          application_name: "bergscope",
          connectionTimeoutMillis: timeoutMs,
          query_timeout: QUERY_MS,
        });
        // A broken connection also fails the query that uses it.
        client.on("error", () => {});
        const close = () => void client.end().catch(() => {});
        await client.connect().catch((error) => {
          close();
          throw error;
        });
        return {
          close,
          async run(sql, values) {
            let count = 0;
            const numbered = sql.replaceAll("?", () => `$${++count}`);
            const { rows, rowCount } = await client.query(numbered, values);
            return { rows, changed: rowCount ?? 0 };
          },
        };
      },
    },
  );
}
