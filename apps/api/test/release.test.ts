import { readFileSync } from "node:fs";
import { kindOf } from "@bergscope/core";
import { MESSAGES } from "@bergscope/core/pure";
import ts from "typescript";
import { expect, test } from "vitest";
import { runCommand } from "./process.ts";
import { copyReleasedData, released } from "./release-fixtures.ts";
import { contentsOf, openApi, ROOT, scratchFolder } from "./support.ts";

const names = released("names.json");

test("core's entry points export every released name, types too", () => {
  const core = `${ROOT}/packages/core`;
  const { exports: entries } = JSON.parse(readFileSync(`${core}/package.json`, "utf8"));
  const fileOf = (entry) => `${core}/${entries[entry].slice(2)}`;
  const options = { noLib: true, types: [], module: ts.ModuleKind.Preserve };
  const program = ts.createProgram(Object.keys(names.exports).map(fileOf), options);
  const checker = program.getTypeChecker();
  for (const [entry, wanted] of Object.entries(names.exports)) {
    const module = checker.getSymbolAtLocation(program.getSourceFile(fileOf(entry)));
    const exported = checker.getExportsOfModule(module).map(({ name }) => name);
    expect(wanted.filter((name) => !exported.includes(name))).toEqual([]);
  }
});

test("every released flag and code is there, and an error keeps its kind", async () => {
  const { stdout } = await runCommand(["--help"]).ended;
  expect(names.flags.filter((flag) => !stdout.includes(`${flag} `))).toEqual([]);
  for (const [kind, codes] of Object.entries(names.codes)) {
    expect(codes.filter((code) => !(code in MESSAGES))).toEqual([]);
    if (kind !== "notes" && kind !== "hive")
      expect(codes.filter((code) => kindOf(code) !== kind)).toEqual([]);
  }
});

/** What a program that was written against the `old` OpenAPI document would miss in `now`. */
function breaksBetween(old, now) {
  const breaks = [];
  const seen = new Set();
  const target = (document, node) =>
    node?.$ref ? document.components.schemas[node.$ref.split("/").at(-1)] : node;

  // A union may gain members, so each is found by its tag and not by its place.
  const tagOf = ({ $ref, type, properties = {} }) =>
    JSON.stringify([$ref, type, Object.values(properties).find((each) => each.enum)?.enum[0]]);
  const alternative = (union, wanted) => union?.find((each) => tagOf(each) === tagOf(wanted));

  function compare(before, after, path, isRequest) {
    if (before?.$ref && seen.has(`${before.$ref} ${isRequest}`)) return;
    if (before?.$ref) seen.add(`${before.$ref} ${isRequest}`);
    const [a, b] = [target(old, before), target(now, after)];
    if (typeof a !== "object" || a === null || b === undefined) {
      if (a !== b) breaks.push(path);
      return;
    }
    const required = (node) => (Array.isArray(node.required) ? node.required : []);
    const [more, fewer] = isRequest ? [b, a] : [a, b];
    for (const name of required(more))
      if (!required(fewer).includes(name)) breaks.push(`${path} requires ${name}`);
    const parameter = (list, name) => list?.find((each) => each.name === name);
    for (const { name, required } of b.parameters ?? [])
      if (required && !parameter(a.parameters, name)) breaks.push(`${path} requires ${name}`);

    for (const [key, value] of Object.entries(a)) {
      const below = `${path}/${key}`;
      if (key === "description" || (key === "required" && Array.isArray(value))) continue;
      if (key === "enum") breaks.push(...value.filter((each) => !b.enum?.includes(each)));
      else if (key === "parameters")
        for (const each of value) compare(each, parameter(b.parameters, each.name), below, true);
      else if (key === "oneOf")
        for (const each of value) compare(each, alternative(b.oneOf, each), below, isRequest);
      else compare(value, b[key], below, isRequest || key === "requestBody");
    }
  }
  compare(old.paths, now.paths, "", false);
  return breaks;
}

test("every released route takes and gives what it did", async () => {
  const old = released("openapi.json");
  const { body: now } = await (await openApi()).get("/openapi.json");
  expect(breaksBetween(old, now)).toEqual([]);

  delete now.components.schemas.Table.properties.base;
  const { requestBody } = now.paths["/api/v1/tables/{id}/commits"].post;
  requestBody.content["application/json"].schema.required.push("author");
  expect(breaksBetween(old, now)).toEqual([
    expect.stringMatching(/properties\/base$/),
    expect.stringMatching(/commits.* requires author$/),
  ]);
});

test("a released data folder opens whole, and takes commits, resets and deletes", async () => {
  const dataDir = scratchFolder();
  copyReleasedData(dataDir);
  const api = await openApi([], { sandboxFolder: `${dataDir}/sandbox` });
  const replies = released("replies.json");
  const [table, copy] = [api.table(replies.table.id), api.table(replies.copy.id)];
  const before = contentsOf(dataDir);
  expect(await api.workspace.seedDemoTables()).toEqual([]);
  expect(contentsOf(dataDir)).toMatchObject(before);
  // It gains the newer demo tables, and not those that its user had deleted.
  expect((await api.get("/tables")).body.tables.map(({ name }) => name).sort()).toEqual([
    "card_payments",
    "club_members",
    "orders",
    "orders",
    "site_visits",
  ]);
  // A base is opaque and may gain parts. That a released one is still taken is shown below.
  const asReleased = (reply) => ({
    ...reply,
    folder: expect.any(String),
    base: expect.stringMatching(`^${reply.base}`),
  });
  expect(await table.detail()).toMatchObject(asReleased(replies.table));
  expect(await copy.detail()).toMatchObject(asReleased(replies.copy));
  const rows = [
    ["9007199254740993", "杭州", null],
    ["2", "Ghent", "14.20"],
  ];
  expect(await table.values()).toEqual(rows);
  expect(await copy.values()).toEqual([...rows, ["3", "Osaka", null]]);

  const drop = "ALTER TABLE shop.orders DROP COLUMN total";
  expect((await copy.commit(drop, replies.copy.base)).status).toBe(201);
  expect((await api.send("DELETE", table.path)).body.error.code).toBe("table_shared");
  await api.post(`${copy.path}/reset`);
  expect(await copy.values()).toEqual(rows);
  expect((await api.send("DELETE", copy.path)).status).toBe(204);
  await api.post(`${table.path}/reset`);
  expect(await table.values()).toEqual([["9007199254740993", "杭州"]]);
});
