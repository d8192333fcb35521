import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { marked } from "marked";
import { describe, expect, test, vi } from "vitest";
import { check } from "../src/node/commands/check.ts";
import { startMockCatalog } from "./mock-catalog.ts";
import { runCommand, startServer } from "./process.ts";
import { untilTestEnds } from "./remote-support.ts";
import { FIXTURES, openApi, ROOT, scratchFolder } from "./support.ts";

const SOURCE = ["--source", `${FIXTURES}/user_events`];
const alter = (clause) => `ALTER TABLE user_events ${clause};\n`;
const SWAP =
  alter("ADD COLUMN n string") + alter("DROP COLUMN user_id") + alter("RENAME COLUMN n TO user_id");

function folderOf(files) {
  const folder = scratchFolder();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(`${folder}/${path}`), { recursive: true });
    writeFileSync(`${folder}/${path}`, content);
  }
  return folder;
}

/** The command in this process, which is quicker than the built one. */
async function run(...args) {
  const printed = { stdout: "", stderr: "" };
  const spies = [
    vi.spyOn(process.stdout, "write").mockImplementation((text) => (printed.stdout += text)),
    vi.spyOn(process.stderr, "write").mockImplementation((text) => (printed.stderr += text)),
    vi.spyOn(console, "error").mockImplementation((text) => (printed.stderr += `${text}\n`)),
  ];
  const code = await check(args);
  for (const spy of spies) spy.mockRestore();
  return { code, ...printed };
}

const checked = (sql, ...args) => run(`${folderOf({ "a.sql": sql })}/a.sql`, ...SOURCE, ...args);

test.each([
  [alter("ADD COLUMN a int"), [0, 0, 0, 0]],
  ["DELETE FROM user_events", [0, 0, 0, 1]],
  ["-- bergscope-ignore rows_unjudged\nDELETE FROM user_events", [0, 0, 0, 0]],
  [alter("RENAME COLUMN user_id TO a"), [1, 0, 0, 0]],
  [alter("DROP COLUMN user_id"), [1, 1, 0, 0]],
  [SWAP, [1, 1, 0, 0]],
  [`-- bergscope-ignore values_lost\n${SWAP}`, [0, 0, 0, 0]],
  [`-- bergscope-ignore dropped\n${SWAP}`, [1, 1, 0, 0]],
  ["DROP TABLE user_events", [1, 1, 0, 0]],
  ["-- bergscope-ignore table_unknown\nDROP TABLE nothing", [1, 1, 1, 1]],
])("%s exits with %j by level", async (sql, codes) => {
  const found = [];
  for (const flags of [
    [],
    ["--fail-on", "data-loss"],
    ["--fail-on", "REFUSED"],
    ["--fail-on", "refused", "--strict"],
  ])
    found.push((await checked(sql, ...flags)).code);
  expect(found).toEqual(codes);
});

test("an empty script passes, and is named", async () => {
  expect(await checked("-- nothing yet")).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("a.sql` has no statement"),
  });
});

test("what keeps it from running is said in one line, with the status 2", async () => {
  const folder = folderOf({
    "a.sql": "USE a",
    "utf16.sql": Buffer.from("\uFEFFUSE a", "utf16le"),
    "none/a.txt": "",
  });
  const down = await untilTestEnds(startMockCatalog({}));
  down.intercept = () => [403, { error: { message: "No" } }];
  const script = `${folder}/a.sql`;
  for (const [args, message] of [
    [[], /missing required argument/],
    [[`${folder}/b.sql`], /no script or folder .*b\.sql/],
    [[`${folder}/none`], /has no `.sql` file/],
    [[`${folder}/utf16.sql`], /not text in UTF-8/],
    [[script, "--format", "xml"], /choices are text, json/],
    [[script, "--var", "env"], /NAME=VALUE/],
    [[script, "--source", `${folder}/nowhere`], /does not exist/],
    [[script, "--readers", `${folder}/nowhere`], /nowhere/],
    [[script, "--catalog", down.url], /HTTP 403/],
    [[script, "--catalog", down.url, ...SOURCE], /HTTP 403/],
  ]) {
    const { code, stderr } = await run(...args);
    expect([code, stderr.trim().split("\n")]).toEqual([2, [expect.stringMatching(message)]]);
  }
});

test("a folder runs in natural order, and its JSON is the reply of the route with each file", async () => {
  const [add, rename] = [alter("ADD COLUMN a int"), `ALTER TABLE \${t} RENAME COLUMN a TO b`];
  const folder = folderOf({
    "V10__b.SQL": rename,
    "V2__a.sql": `\uFEFF${add}`.replace("\n", "\r\n"),
    "U2__a.sql": "DROP TABLE user_events",
  });
  const { code, stdout, stderr } = await run(
    folder,
    ...SOURCE,
    "--format",
    "json",
    "--var",
    "t=user_events",
    "--readers",
    folder,
  );
  expect([code, stderr]).toEqual([0, expect.stringContaining("U2__a.sql` takes a migration back")]);
  const { statements, summary } = JSON.parse(stdout);
  expect(statements.map(({ file, line }) => [file, line])).toEqual([
    [`${folder}/V2__a.sql`, 1],
    [`${folder}/V10__b.SQL`, 1],
  ]);
  const api = await openApi([SOURCE[1]]);
  const { body } = await api.post("/reviews", {
    sql: add + rename,
    variables: { t: "user_events" },
  });
  const judged = ({ tableId, verdict, findings }) => ({ tableId, verdict, findings });
  expect([statements.map(judged), summary]).toEqual([body.statements.map(judged), body.summary]);
});

describe.each(["text", "json", "markdown", "github"])("the %s report", (format) => {
  test("has rows only with --show-rows, and who mentions the column", async () => {
    const folder = folderOf({ "a.sql": SWAP, "daily.sql": "SELECT 1,\n user_id FROM user_events" });
    const args = [`${folder}/a.sql`, ...SOURCE, "--readers", folder, "--format", format];
    const { stdout } = await run(...args);
    expect(stdout).toMatch(
      /values_lost.*daily\.sql.*UPDATE user_events|values_lost.*UPDATE user_events.*daily\.sql/s,
    );
    expect(stdout).not.toMatch(/a\.sql:2 |"name":"[^"]*a\.sql|\b1001\b/);
    expect((await run(...args, "--show-rows")).stdout).toMatch(/\b1001\b/);
  });
});

describe("a name stays text", () => {
  const name = "a`\n::error::<b>%0A|@me\u001b[2J";
  const sql = alter(`DROP COLUMN \`${name.replace("`", "``")}\``);

  test("in a terminal and in annotations", async () => {
    const file = `${folderOf({ "a,b.sql": sql })}/a,b.sql`;
    const { stdout: text } = await run(file, ...SOURCE);
    expect(text).not.toMatch(/^::/m);
    expect(text).not.toContain("\u001b");
    const lines = (await run(file, ...SOURCE, "--format", "github")).stdout.split("\n");
    expect(lines.filter((line) => line.startsWith("::"))).toEqual([
      expect.stringMatching(
        /^::error file=.*a%2Cb\.sql,line=1,endLine=2,title=Refused \(column_not_found\)::.*%250A/,
      ),
    ]);
  });

  test("in Markdown", async () => {
    const found = [];
    marked.walkTokens(
      marked.lexer(
        (await checked(`${sql}DROP TABLE \`\`\`\`\`\`\`\``, "--format", "markdown")).stdout,
      ),
      (token) => found.push(token),
    );
    expect(found.filter(({ type }) => type === "html")).toEqual([]);
    expect(found.filter(({ type }) => type === "code")).toHaveLength(2);
    expect(found.filter(({ type }) => type === "codespan").map(({ text }) => text)).toContain(
      name.replace("\n", "␤"),
    );
  });
});

describe("the built command", { timeout: 60_000 }, () => {
  test("reads standard input, underlines by the width of characters, and writes no file", async () => {
    const home = scratchFolder();
    const { child, ended } = runCommand(["-", ...SOURCE], {
      first: "check",
      cwd: home,
      env: { HOME: home, XDG_DATA_HOME: home },
    });
    child.stdin.end("\n\tALTER TABLE `订单` NOPE;");
    const { code, stdout, stderr } = await ended;
    expect([code, stderr, readdirSync(home)]).toEqual([1, "", []]);
    expect(stdout.split("\n").slice(0, 3)).toEqual([
      expect.stringMatching(/^<stdin>:2:19: error\[sql_syntax\]: `NOPE` does not belong here/),
      "2 |     ALTER TABLE `订单` NOPE;",
      "  |                        ^^^^ Refused",
    ]);
  });

  test("prints what the manual shows", async () => {
    const [, command, output] =
      /```console\n\$ node bin\/bergscope\.js check (.*)\n([\s\S]*?)```/.exec(
        readFileSync(`${ROOT}/docs/review.md`, "utf8"),
      );
    const { stdout } = await runCommand(command.split(" "), { first: "check", cwd: ROOT }).ended;
    expect(stdout).toBe(output);
  });

  test("still opens a folder called check, unless a script is given", async () => {
    const cwd = folderOf({ "a.sql": "DROP TABLE `check`" });
    cpSync(SOURCE[1], `${cwd}/check`, { recursive: true });
    const server = await startServer(["--no-open", "--data-dir", "data"], { first: "check", cwd });
    expect((await server.get("/tables")).body.tables[0].name).toBe("check");
    const { stdout } = await runCommand(["a.sql"], { first: "check", cwd }).ended;
    expect(stdout).toContain("table_unknown");
  });
});
