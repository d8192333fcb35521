// Starts the servers of metastores on loopback.
import { execFileSync } from "node:child_process";
import { chownSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { metastoreDrivers } from "../../apps/api/src/node/drivers/metastores.ts";
import { openApi } from "../../apps/api/test/support.ts";
import { judge, python, start } from "./judges.ts";
import { METASTORES } from "./metastore-tools.js";
import { freePort, serverGroup } from "./servers.ts";
import { INTEROP, icebergJdk, LIBRARIES, PYTHON } from "./tools.js";

export const metastoreJudge = judge(() =>
  python("metastore_judge.py", { PYTHONPATH: METASTORES.python }),
);

const java = (folders, source) => [
  join(icebergJdk(), "bin", "java"),
  ...["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8"],
  ...["-cp", folders.map((folder) => join(folder, "*")).join(delimiter)],
  join(INTEROP, "metastores", source),
];

export const jdbcJudge = judge(() => start(java([LIBRARIES, METASTORES.jdbc], "JdbcJudge.java")));

/** Bergscope on one catalog. */
export async function openOn(name, properties, options = {}) {
  const api = await openApi([], { metastoreDrivers, ...options });
  await api.workspace.addCatalog(name, properties);
  return api;
}

const groups = [];
function ownGroup() {
  groups.push(serverGroup());
  return groups.at(-1);
}

/** Also those that failed to start. */
export const stopServers = () => Promise.all(groups.splice(0).map(({ stop }) => stop()));

const works = (call) => call.then(() => ({ ok: true }));
export const PASSWORD = "p@ss/w?rd#%";

/** PostgreSQL refuses to run as root. */
const OWNER = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : {};

/** An authority, and what it signed: a server's certificate for `localhost`, and a client's for `certified`. */
function certificates(home) {
  const openssl = join(METASTORES.postgresql, "bin", "openssl");
  const make = (name, subject, ...more) => {
    const request = `req -x509 -newkey rsa:2048 -nodes -keyout ${name}.key -out ${name}.pem -subj /CN=${subject}`;
    execFileSync(openssl, [...request.split(" "), ...more], { cwd: home, stdio: "pipe", ...OWNER });
  };
  const signed = "-CA ca.pem -CAkey ca.key -addext basicConstraints=CA:FALSE".split(" ");
  make("ca", "authority");
  make("other", "stranger");
  make("server", "localhost", ...signed, "-addext", "subjectAltName=DNS:localhost");
  make("client", "certified", ...signed);
}

async function database(scheme, admin, launch) {
  const { home, serve } = ownGroup();
  if (OWNER.uid) chownSync(home, OWNER.uid, OWNER.gid);
  certificates(home);
  const port = await freePort();
  const url = (name, user = `lake:${encodeURIComponent(PASSWORD)}`) =>
    `${scheme}://${user}@127.0.0.1:${port}/${name}`;
  const sql = (name, ...statements) => metastoreJudge("sql", { uri: url(name, admin), statements });
  const isReady = () => works(sql(admin === "root" ? "mysql" : "postgres", "SELECT 1"));
  await serve(launch(home, port), {}, isReady, { cwd: home, ...OWNER });
  return { home, port, url, sql };
}

export async function startPostgres() {
  const bin = (name) => join(METASTORES.postgresql, "bin", name);
  const server = await database("postgresql+psycopg2", "postgres", (home, port) => {
    const initialize = "-D data -U postgres -E UTF8 --no-locale --no-sync".split(" ");
    execFileSync(bin("initdb"), initialize, { cwd: home, stdio: "pipe", ...OWNER });
    const rules = ["host all postgres all trust", "hostssl all certified all cert"];
    writeFileSync(
      `${home}/data/pg_hba.conf`,
      [...rules, "host all all all scram-sha-256\n"].join("\n"),
    );
    const settings = [
      ...["listen_addresses=127.0.0.1", `port=${port}`, "unix_socket_directories=", "fsync=off"],
      ...["ssl=on", `ssl_ca_file=${home}/ca.pem`, `ssl_cert_file=${home}/server.pem`],
      `ssl_key_file=${home}/server.key`,
    ];
    return [bin("postgres"), "-D", "data", ...settings.flatMap((each) => ["-c", each])];
  });
  await server.sql(
    "postgres",
    `CREATE USER lake SUPERUSER PASSWORD '${PASSWORD}'`,
    "CREATE USER certified SUPERUSER",
    "CREATE USER guest PASSWORD 'guest'",
  );
  return { ...server, create: (name) => server.sql("postgres", `CREATE DATABASE ${name}`) };
}

export async function startMysql() {
  const server = await database("mysql+pymysql", "root", (home, port) => {
    const mysqld = [
      join(METASTORES.mysql, "bin", "mysqld"),
      "--no-defaults",
      `--datadir=${home}/data`,
    ];
    const initialize = [...mysqld.slice(1), "--initialize-insecure"];
    execFileSync(mysqld[0], initialize, { cwd: home, stdio: "pipe", ...OWNER });
    return [
      ...mysqld,
      ...["--bind-address=127.0.0.1", `--port=${port}`, `--socket=${home}/socket`, "--mysqlx=OFF"],
      ...["--skip-log-bin", "--innodb-flush-log-at-trx-commit=0", `--ssl-ca=${home}/ca.pem`],
      ...[`--ssl-cert=${home}/server.pem`, `--ssl-key=${home}/server.key`],
      // Neither may change what a commit does.
      ...["--autocommit=OFF", "--sql-mode=NO_BACKSLASH_ESCAPES"],
    ];
  });
  await server.sql(
    "mysql",
    `CREATE USER lake IDENTIFIED BY '${PASSWORD}', guest IDENTIFIED BY 'guest'`,
    "CREATE USER certified REQUIRE X509",
    "GRANT ALL ON *.* TO lake, certified",
  );
  return { ...server, create: (name) => server.sql("mysql", `CREATE DATABASE ${name}`) };
}

export async function startHive(version) {
  const { home, serve } = ownGroup();
  const [port, saslPort] = [await freePort(), await freePort()];
  const tasks = "org.apache.hadoop.hive.metastore.events.EventCleanerTask";
  const settings = {
    "javax.jdo.option.ConnectionURL": "jdbc:derby:memory:metastore;create=true",
    "datanucleus.schema.autoCreateAll": true,
    "metastore.schema.verification": false,
    "metastore.thrift.bind.host": "127.0.0.1",
    "metastore.warehouse.dir": `file://${home}/managed`,
    "metastore.warehouse.external.dir": `file://${home}/warehouse`,
    "metastore.expression.proxy":
      "org.apache.hadoop.hive.metastore.DefaultPartitionExpressionProxy",
    "metastore.task.threads.always": tasks,
    "metastore.task.threads.remote": tasks,
  };
  const catalog = { uri: `thrift://127.0.0.1:${port}` };
  await serve(
    [
      ...java([METASTORES[`hive${version}`]], "LoopbackMetastore.java"),
      ...[version, port, saslPort].map(String),
      ...Object.entries(settings).map((pair) => pair.join("=")),
    ],
    {},
    () => works(metastoreJudge("register", { catalog, database: "db", tables: [] })),
    { cwd: home },
  );
  return { catalog, saslUri: `thrift://127.0.0.1:${saslPort}` };
}

export async function startMoto() {
  const { serve } = ownGroup();
  const port = await freePort();
  const endpoint = `http://127.0.0.1:${port}`;
  await serve(
    [PYTHON, "-m", "moto.server", "-H", "127.0.0.1", "-p", String(port)],
    { PYTHONPATH: METASTORES.python },
    () => fetch(`${endpoint}/moto-api/`),
  );
  return { endpoint };
}
