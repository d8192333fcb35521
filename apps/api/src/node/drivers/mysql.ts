import { isIP } from "node:net";
import { userInfo } from "node:os";
import { type DatabaseAddress, fail } from "@bergscope/core";
import { createConnection } from "mysql2/promise";
import {
  CONNECT_MS,
  type Failure,
  LOCK_WAIT_SECONDS,
  QUERY_MS,
  serverDatabase,
} from "./database-server.ts";

/** By the server's error number. The last are its shutting down, or ending the connection. */
const FAILURES: [number[], Failure][] = [
  [[1045, 1130, 1251, 1698, 1862, 3118, 3159], "login"],
  [[1044, 1142, 1143], "denied"],
  [[1049], "no_database"],
  [[1020, 1213], "raced"],
  [[1053, 1152, 1158, 1159, 1160, 1161, 1317, 1927, 3169, 4031], "lost"],
];

function failureOf({ code, errno = 0 }: NodeJS.ErrnoException): Failure {
  if (code === "HANDSHAKE_NO_SSL_SUPPORT") return "no_tls";
  // The system's errors have negative numbers.
  if (errno < 1000) return "lost";
  return FAILURES.find(([numbers]) => numbers.includes(errno))?.[1] ?? "refused";
}

export function mysqlDatabase(address: DatabaseAddress) {
  const { host, port, database, password, timeoutMs = CONNECT_MS } = address;
  // mysql2 would hold the certificate to the name `localhost`.
  if (address.tls.mode === "verify-full" && isIP(host))
    fail("database_tls_needs_name", { host, setting: "uri" });

  return serverDatabase(address, {
    failureOf,
    begin: [`SET innodb_lock_wait_timeout = ${LOCK_WAIT_SECONDS}`, "BEGIN"],
    async connect(tls) {
      const connection = await createConnection({
        ...(host.startsWith("/") ? { socketPath: host } : { host, port }),
        database,
        user: address.user ?? userInfo().username,
        password,
        ssl: tls && {
          ...tls.pem,
          rejectUnauthorized: tls.checksChain,
          verifyIdentity: tls.checksName,
        },
        charset: "utf8mb4_general_ci",
        flags: ["-LOCAL_FILES"],
        connectTimeout: timeoutMs,
      });
      // A broken connection also fails the query that uses it.
      connection.on("error", () => {});
      const close = () => void connection.end().catch(() => {});
      // A server may have it off, and every read would then see the tables as the first did.
      await connection.query({ sql: "SET autocommit = 1", timeout: QUERY_MS }).catch((error) => {
        connection.destroy();
        throw error;
      });
      return {
        close,
        async run(sql, values) {
          const query = { sql, timeout: QUERY_MS };
          // Values are bound by the server, since how they are escaped depends on its `sql_mode`.
          const sent = values?.length ? connection.execute(query, values) : connection.query(query);
          const [result] = await sent.catch((error) => {
            if (failureOf(error) === "lost") connection.destroy();
            throw error;
          });
          return Array.isArray(result)
            ? { rows: result, changed: 0 }
            : { rows: [], changed: result.affectedRows };
        },
      };
    },
  });
}
