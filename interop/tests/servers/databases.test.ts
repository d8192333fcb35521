import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { runCommand } from "../../../apps/api/test/process.ts";
import { failureOf } from "../../../apps/api/test/remote-support.ts";
import { scratchFolder } from "../../../apps/api/test/support.ts";
import { catalogContract, catalogWith } from "../../support/catalog-contract.ts";
import {
  codeOf,
  commit,
  expectAgreement,
  startProduct,
  startWithCatalog,
  uniqueName,
  writtenTable,
} from "../../support/lakehouse.ts";
import {
  jdbcJudge,
  metastoreJudge,
  openOn,
  PASSWORD,
  startMysql,
  startPostgres,
  stopServers,
} from "../../support/metastores.ts";
import { browseTo } from "../../support/page.ts";

const WRITING = { allowWrites: true };
const add = (name) => [{ op: "add", name, type: "int" }];
const columnsOf = async (table) => (await table.detail()).schema.fields.map(({ name }) => name);

/** Stands before a server. `onCommit` gets the first COMMIT in place of the server. */
async function lineTo(port, onCommit) {
  const sockets = [];
  let isSpent = false;
  const line = createServer((client) => {
    const server = connect(port, "127.0.0.1");
    sockets.push(client, server);
    for (const socket of [client, server]) socket.on("error", () => {});
    server.pipe(client);
    client.on("data", (bytes) => {
      if (isSpent || !bytes.includes("COMMIT")) return server.write(bytes);
      isSpent = true;
      server.unpipe(client);
      const deliver = () => {
        server.write(bytes);
        return once(server.resume(), "data");
      };
      onCommit({ deliver, cut: () => client.destroy(), drop: () => server.destroy() });
    });
  });
  await once(line.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    line.close();
  });
  return line.address().port;
}

describe.each([
  { source: "postgresql", label: "PostgreSQL", start: startPostgres },
  { source: "mysql", label: "MySQL", start: startMysql },
])("a catalog in $label", ({ source, label, start }) => {
  const isPostgres = source === "postgresql";
  let server = null;
  beforeAll(async () => {
    server = await start();
    await server.create("contract");
  }, 180_000);
  afterAll(stopServers);

  const catalogIn = (database) => ({
    type: "sql",
    uri: server.url(database),
    warehouse: `file://${scratchFolder()}`,
  });
  const jdbcUrl = (database, host = "127.0.0.1") =>
    `jdbc:${source}://${host}:${server.port}/${database}`;
  const SIGN_IN = { "jdbc.user": "lake", "jdbc.password": PASSWORD };

  /** PyIceberg's table `db.events`, in a database of its own. */
  async function fresh() {
    const database = uniqueName();
    await server.create(database);
    const catalog = catalogIn(database);
    const written = await writtenTable(catalog, ["db", "events"], metastoreJudge);
    const folder = `${catalog.warehouse.slice("file://".length)}/db/events/metadata`;
    const files = () => readdirSync(folder).filter((name) => name.endsWith(".json"));
    return { database, catalog, written, files, sql: (...sql) => server.sql(database, ...sql) };
  }

  catalogContract(source, (name) => catalogWith(name, catalogIn("contract"), metastoreJudge));

  test("is opened in the page by its name", async () => {
    const { catalog, written } = await fresh();
    await browseTo(await startWithCatalog(catalog), written.name, label);
  });

  test("takes turns with PyIceberg by its address, and never shows the password", async () => {
    const { catalog, written } = await fresh();
    const api = await startProduct(["--catalog", catalog.uri, "--allow-writes"]);
    const table = await api.tableNamed("events");
    await commit(table, "ALTER TABLE events RENAME COLUMN tags TO labels");

    await written.run("table.update_schema().add_column('note', types.StringType()).commit()");
    await commit(table, add("last"));
    expect((await expectAgreement(table, written)).columns).toMatchObject({ labels: 4, last: 8 });
    const wrong = catalog.uri.replace("lake:", "lake:x");
    const refused = await api.post("/sources", { catalog: wrong });
    expect(codeOf(refused)).toBe("database_login_failed");
    const replies = [refused, await api.get("/tables"), await api.get("/sources")];
    api.child.kill();
    const { stdout, stderr } = await api.ended;
    expect(stderr).toBe("");
    expect(replies.map(({ text }) => text).join() + stdout).not.toMatch(/p(@|%40)ss/);
  });

  test("is checked from the command line, which then ends", async () => {
    const { catalog } = await fresh();
    const script = `${scratchFolder()}/a.sql`;
    writeFileSync(script, "ALTER TABLE db.events ADD COLUMN c int");
    const run = runCommand([script, "--catalog", catalog.uri], { first: "check" });
    expect(await run.ended).toMatchObject({ code: 0, stdout: expect.stringContaining("Safe: 1") });
  });

  test.each(["V0", "V1"])("loses no column in a race with Iceberg Java on %s", async (version) => {
    const database = uniqueName();
    await server.create(database);
    const catalog = {
      ...catalogIn(database),
      ...SIGN_IN,
      uri: jdbcUrl(database),
      "jdbc.schema-version": version,
    };
    // Without this, Connector/J takes the tables of other databases for this one's.
    const forJava = { ...catalog, "jdbc.nullDatabaseMeansCurrent": "true" };
    const java = (command, more) =>
      jdbcJudge(command, { catalog: forJava, name: "db.raced", ...more });
    await java("create");
    const { 0: row } = await server.sql(database, "SELECT * FROM iceberg_tables");
    expect(row).toHaveLength(version === "V0" ? 5 : 6);
    const table = await (await openOn("lake", catalog, WRITING)).tableNamed("raced");

    const theirs = Array.from({ length: 25 }, (_, n) => `java_${n}`);
    const mine = [];
    let isOver = false;
    const adding = java("add", { columns: theirs }).finally(() => (isOver = true));
    for (let n = 0; !isOver || !mine.length; n++) {
      const reply = await table.commit(add(`own_${n}`));
      expect([undefined, "schema_moved"]).toContain(codeOf(reply));
      if (reply.status === 201) mine.push(`own_${n}`);
      // Java has to get through too.
      while (!isOver && (await columnsOf(table)).at(-1) === `own_${n}`);
    }
    await adding;
    const columns = await java("read");
    expect(columns.toSorted()).toEqual(["id", ...theirs, ...mine].sort());
    expect(await columnsOf(table)).toEqual(columns);

    if (version === "V0") return;
    await java("view");
    const api = await openOn("lake", catalog);
    const { mentions } = (await api.get(`${table.path}/columns/1/mentions`)).body;
    expect(mentions.map(({ parts }) => parts)).toEqual([["lake", "db", "raced_view"]]);
    expect((await api.get("/tables")).body.tables.map(({ name }) => name)).toEqual(["raced"]);
  });

  test.each(["Events", "évents", "events "])("does not take %j for events", async (twin) => {
    const { catalog, sql, files } = await fresh();
    const api = await openOn("lake", catalog, WRITING);
    const table = await api.tableNamed("events");
    const { handle, pointer } = await api.workspace.open(table.id);
    await sql(`UPDATE iceberg_tables SET table_name = '${twin}'`);
    const before = [await sql("SELECT * FROM iceberg_tables"), files()];
    expect(await handle.commit(pointer, { updates: [], now: Date.now() })).toBe(false);
    expect((await table.detail()).error.code).toBe("table_not_found");
    expect([await sql("SELECT * FROM iceberg_tables"), files()]).toEqual(before);
  });

  test("binds a name with quotes and backslashes as a value", async () => {
    const { catalog, sql } = await fresh();
    await sql("UPDATE iceberg_tables SET table_name = '事''件\\?'");
    const table = await (await openOn("lake", catalog, WRITING)).tableNamed("事'件\\?");
    await commit(table, add("c"));
    expect(await columnsOf(table)).toContain("c");
  });

  describe("whose connection is lost at the COMMIT", () => {
    async function through(onCommit) {
      const made = await fresh();
      const port = await lineTo(server.port, onCommit);
      const uri = `${made.catalog.uri.replace(`:${server.port}`, `:${port}`)}?sslmode=disable`;
      const api = await openOn("lake", { uri }, { ...WRITING, http: { backoffMs: 5 } });
      return { ...made, table: await api.tableNamed("events") };
    }

    test("finds a commit that was made", async () => {
      const { table, written } = await through(({ deliver, cut }) => deliver().then(cut));
      await commit(table, add("c"));
      expect((await expectAgreement(table, written)).columns.c).toBe(7);
    });

    test("keeps the file of one that lands only later", async () => {
      let land = null;
      const { table, written } = await through(({ deliver, cut }) => {
        land = deliver;
        cut();
      });
      expect(codeOf(await table.commit(add("c")))).toBe("commit_unknown");
      await land();
      expect((await expectAgreement(table, written)).columns.c).toBe(7);
    });

    test("gives up on the row that such a commit keeps locked, and leaves no file", async () => {
      const { table, catalog, files } = await through(({ cut }) => cut());
      expect(codeOf(await table.commit(add("c")))).toBe("commit_unknown");
      const before = files();
      const other = await (await openOn("lake", catalog, WRITING)).tableNamed("events");
      expect([codeOf(await other.commit(add("d"))), files()]).toEqual(["catalog_failed", before]);
    });

    test("tries again once another commit shows that it was not made", async () => {
      const { table, written, files } = await through(async ({ drop, cut }) => {
        drop();
        await written.append(6, "Oslo");
        cut();
      });
      await commit(table, add("c"));
      expect((await expectAgreement(table, written)).rows).toHaveLength(6);
      expect(files()).toHaveLength(4);
    });
  });

  test("tells a user who may not read from one who may not write", async () => {
    const { database, sql, files } = await fresh();
    const guest = { uri: server.url(database, "guest:guest") };
    expect((await failureOf(openOn("lake", guest))).code).toBe("catalog_denied");
    await sql("GRANT SELECT ON iceberg_tables TO guest");
    const table = await (await openOn("lake", guest, WRITING)).tableNamed("events");
    const before = files();
    expect([codeOf(await table.commit(add("c"))), files()]).toEqual(["catalog_denied", before]);
  });

  test("says what is wrong with an address", async () => {
    const empty = uniqueName();
    await server.create(empty);
    const codeAt = async (uri) => (await failureOf(openOn("lake", { uri }))).code;
    expect(await codeAt(server.url(empty))).toBe("sql_catalog_missing");
    expect(await codeAt(server.url("none"))).toBe("catalog_failed");
    expect(await codeAt(jdbcUrl(`${empty}?user=lake`))).toBe("database_login_failed");
  });

  test("honours the TLS parameters", async () => {
    const { database } = await fresh();
    const [mode, ca, cert, key] = isPostgres
      ? ["sslmode", "sslrootcert", "sslcert", "sslkey"]
      : ["sslMode", "ssl_ca", "ssl_cert", "ssl_key"];
    const full = `${mode}=${isPostgres ? "verify-full" : "VERIFY_IDENTITY"}`;
    const chain = `${mode}=${isPostgres ? "verify-ca" : "VERIFY_CA"}`;
    const [trusted, other] = ["ca", "other"].map((name) => `${ca}=${server.home}/${name}.pem`);
    const codeWith = async (host, query, signIn = SIGN_IN) =>
      (await failureOf(openOn("lake", { uri: `${jdbcUrl(database, host)}?${query}`, ...signIn })))
        ?.code;
    expect(await codeWith("localhost", `${full}&${trusted}`)).toBeUndefined();
    expect(await codeWith("127.0.0.1", `${chain}&${trusted}`)).toBeUndefined();
    expect(await codeWith("localhost", `${chain}&${other}`)).toBe("database_tls_failed");
    expect(await codeWith("localhost", full)).toBe("database_tls_failed");
    expect(await codeWith("127.0.0.1", `${full}&${trusted}`)).toBe(
      isPostgres ? "database_tls_failed" : "database_tls_needs_name",
    );
    expect(await codeWith("localhost", `${full}&${ca}=${server.home}/none`)).toBe(
      "database_tls_file",
    );
    const certified = { "jdbc.user": "certified" };
    const own = `${cert}=${server.home}/client.pem&${key}=${server.home}/client.key`;
    expect(await codeWith("localhost", own, certified)).toBeUndefined();
    expect(await codeWith("localhost", "", certified)).toBe("database_login_failed");
  });

  if (!isPostgres) return;

  test("keeps the catalogs of two schemas apart", async () => {
    const { database, catalog, sql } = await fresh();
    await sql("CREATE SCHEMA other", "CREATE TABLE other.iceberg_tables AS TABLE iceberg_tables");
    const api = await openOn("lake", catalog, WRITING);
    const other = { uri: `${jdbcUrl(database)}?currentSchema=other`, ...SIGN_IN };
    const [{ id }] = await api.workspace.addCatalog(other.uri, other);
    await commit(api.table(id), add("c"));
    const { tables } = (await api.get("/tables")).body;
    const columns = await Promise.all(tables.map((each) => columnsOf(api.table(each.id))));
    expect(columns.map((names) => names.length)).toEqual([4, 5]);
  });

  test("takes a configured catalog's password from .pgpass", async () => {
    const { database } = await fresh();
    const PGPASSFILE = `${scratchFolder()}/pgpass`;
    writeFileSync(PGPASSFILE, `127.0.0.1:*:*:lake:${PASSWORD}\n`, { mode: 0o600 });
    const env = { PGPASSFILE, PYICEBERG_CATALOG__LAKE__URI: server.url(database, "lake") };
    const api = await startProduct(["--catalog", "lake"], { env });
    expect(await (await api.tableNamed("events")).values()).toHaveLength(5);
  });

  test("gives PGPASSWORD to a configured catalog, not to an address", async () => {
    const { database } = await fresh();
    const uri = server.url(database, "lake");
    const env = { PGPASSWORD: PASSWORD, PYICEBERG_CATALOG__LAKE__URI: uri };
    const api = await startProduct([], { env });
    expect((await api.post("/sources", { catalog: "lake" })).body.tables).toHaveLength(1);
    expect(codeOf(await api.post("/sources", { catalog: uri }))).toBe("database_login_failed");
    const properties = { "jdbc.user": "lake", "jdbc.password": PASSWORD };
    for (const catalog of [uri, jdbcUrl(database)])
      expect((await api.post("/sources", { catalog, properties })).body).toMatchObject({
        tables: [{ name: "events" }],
        problems: [],
      });
  });
});
