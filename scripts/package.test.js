// Installs the working tree in each way that the README gives, and uses the command that results.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch, ROOT, WINDOWS } from "./process.js";

const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const scratch = mkdtempSync(join(tmpdir(), "bergscope-package-"));
const repository = join(scratch, "bergscope.git");
const gitUrl = `git+${pathToFileURL(repository)}`;

// The checkout's tools are off the PATH, and npx leaves nothing in the user's cache.
const env = {
  PATH: pathWithout(ROOT),
  npm_config_cache: join(scratch, "npm-cache"),
  npm_config_audit: "false",
  npm_config_update_notifier: "false",
};

function pathWithout(folder) {
  const entries = process.env.PATH.split(delimiter);
  return entries.filter((entry) => !entry.startsWith(folder)).join(delimiter);
}

async function outcomeOf(command, cwd) {
  const child = launch(command, { cwd, env, stdio: ["ignore", "pipe", "pipe"] });
  const printed = [text(child.stdout), text(child.stderr)];
  const [[code], stdout, stderr] = await Promise.all([once(child, "exit"), ...printed]);
  return { code, stdout, stderr };
}

async function outputOf(command, cwd) {
  const { code, stdout, stderr } = await outcomeOf(command, cwd);
  assert.equal(code, 0, `${command.join(" ")}\n${stdout}${stderr}`);
  return stdout.trim();
}

function emptyProject(name) {
  const folder = join(scratch, `${name} 冰山`);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  return folder;
}

async function doMainJob(url) {
  async function get(path, init) {
    const reply = await fetch(new URL(path, url), init);
    assert(reply.ok, `${path}: ${reply.status} ${await reply.clone().text()}`);
    return reply;
  }
  async function api(path, body) {
    const headers = { "content-type": "application/json" };
    const init = body && { method: "POST", headers, body: JSON.stringify(body) };
    return (await get(`/api/v1/tables${path}`, init)).json();
  }
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await get("/")).text());
  assert.match((await get(script)).headers.get("content-type"), /javascript/);

  const { id } = (await api("")).tables.find(({ name }) => name === "user_events");
  const changes = [{ op: "rename", fieldId: 2, name: "renamed" }];
  const { base, after } = await api(`/${id}/preview`, { changes });
  assert(after.rows.length > 0);
  await api(`/${id}/commits`, { base, changes });
  const { columns, rows } = await api(`/${id}/rows`);
  assert.equal(columns.find((column) => column.id === 2).name, "renamed");
  assert(rows.length > 0);
  assert.equal((await api(`/${id}/columns`)).records, rows.length);
}

/** Serves, works, and is stopped as a terminal does it: by a signal to the whole process group. */
async function use(command, cwd) {
  const args = ["--no-open", "--port", "0", "--data-dir", "data"];
  const stdio = ["ignore", "pipe", "pipe"];
  const child = launch([...command, ...args], { cwd, env, stdio, detached: !WINDOWS });
  const [closed, stderr] = [once(child, "close"), text(child.stderr)];
  const { value: line } = await createInterface({ input: child.stdout })
    [Symbol.asyncIterator]()
    .next();
  if (!line) assert.fail(await stderr);
  try {
    await doMainJob(/http:\S+/.exec(line)[0]);
  } finally {
    if (WINDOWS) await outputOf(["taskkill", "/t", "/f", "/pid", String(child.pid)]);
    else process.kill(-child.pid, "SIGINT");
  }
  const [code] = await closed;
  return { code, stderr: await stderr };
}

before(async () => {
  const git = ["git", `--git-dir=${repository}`, `--work-tree=${ROOT}`];
  const author = [
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@localhost",
    "-c",
    "commit.gpgsign=false",
  ];
  await outputOf(["git", "init", "--bare", repository], scratch);
  await outputOf([...git, "add", "--all"], ROOT);
  await outputOf([...git, ...author, "commit", "--quiet", "--message=Working tree"], ROOT);
});
after(() => rmSync(scratch, { recursive: true, force: true }));

test("the tarball, installed globally", async () => {
  const prefix = emptyProject("global");
  const [{ filename, files }] = JSON.parse(
    await outputOf(["npm", "pack", "--json", "--pack-destination", scratch], ROOT),
  );
  const licences = files.map(({ path }) => path).filter((path) => path.includes("LICENSE"));
  assert.deepEqual(licences.sort(), [
    "LICENSE",
    "apps/api/dist/LICENSES.md",
    "apps/web/dist/LICENSES-fonts.md",
    "apps/web/dist/LICENSES.md",
  ]);
  await outputOf(
    ["npm", "install", "--global", "--prefix", prefix, join(scratch, filename)],
    scratch,
  );

  const command = join(prefix, WINDOWS ? "" : "bin", "bergscope");
  assert.equal(await outputOf([command, "--version"], prefix), version);
  assert.match(await outputOf([command, "--help"], prefix), /Examples:\s+bergscope/);
  const inFixtures = (path) => join(ROOT, "fixtures", path);
  const checked = await outcomeOf(
    [command, "check", inFixtures("migrations"), "--source", inFixtures("tables")],
    prefix,
  );
  assert.deepEqual([checked.code, checked.stderr], [1, ""]);
  assert.match(checked.stdout, /V2__id\.sql:3:1: error\[values_lost\]/);
  const ending = await use([command], prefix);
  if (!WINDOWS) assert.deepEqual(ending, { code: 0, stderr: "" });

  // What --ignore-scripts leaves of a git URL. The flag cannot be used here: npm 10 builds despite it.
  const modules = join(prefix, WINDOWS ? "" : "lib", "node_modules");
  rmSync(join(modules, "bergscope", "apps"), { recursive: true });
  const { code, stderr } = await outcomeOf([command, "--version"], prefix);
  assert.equal(code, 1);
  assert.match(stderr, /without --ignore-scripts/);
});

test("npm install of a git URL", async () => {
  const project = emptyProject("install");
  await outputOf(["npm", "install", gitUrl], project);
  await use([join(project, "node_modules", ".bin", "bergscope")], project);
});

test("npx of a git URL", async () => {
  await use(["npx", "--yes", gitUrl], emptyProject("npx"));
});
