import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { get, request } from "node:http";
import { describe, expect, test } from "vitest";
import { runCommand, startServer } from "./process.ts";
import { FIXTURES, scratchFolder } from "./support.ts";

describe("the command", { timeout: 60_000 }, () => {
  test("serves the page and the tables, keeps their ids over a restart, and stops cleanly", async () => {
    const args = [`${FIXTURES}/user_events/`, "--data-dir", scratchFolder()];
    const first = await startServer(args);
    const page = await fetch(first.url);
    expect(await page.text()).toContain("<title>Bergscope");
    expect(page.headers.get("content-security-policy")).toContain("default-src 'self'");
    const { tables } = (await first.get("/tables")).body;
    expect(tables.map(({ source, name, writable }) => [source, name, writable])).toEqual([
      ["folder", "user_events", false],
      ["sandbox", "orders", true],
      ["sandbox", "user_events", true],
    ]);
    await first.send("DELETE", `/tables/${tables[1].id}`);
    first.child.kill("SIGINT");
    expect(await first.ended).toMatchObject({ code: 0, stderr: "" });
    expect((await (await startServer(args)).get("/tables")).body.tables).toEqual([
      tables[0],
      tables[2],
    ]);
  });

  test("finishes a request under way, however often Ctrl-C arrives", async () => {
    const { url, child, ended } = await startServer(["--data-dir", scratchFolder()]);
    const headers = { "content-type": "application/json", expect: "100-continue" };
    const post = request(`${url}/api/v1/tables`, { method: "POST", headers, agent: false });
    const replied = once(post, "response");
    await once(post, "continue");
    child.kill("SIGINT");
    const isListening = () =>
      once(get(url, { agent: false }), "response").then(
        () => true,
        () => false,
      );
    while (await isListening());
    child.kill("SIGINT");
    post.end(JSON.stringify({ sql: "CREATE TABLE t (a int)" }));
    expect((await replied)[0].resume().statusCode).toBe(201);
    expect(await ended).toMatchObject({ code: 0, stderr: "" });
  });

  test("says in one line what is wrong and what to do", async () => {
    const [folder, dataDir] = [scratchFolder(), scratchFolder()];
    mkdirSync(`${folder}/empty`);
    mkdirSync(`${folder}/v4/metadata`, { recursive: true });
    writeFileSync(`${folder}/v4/metadata/v1.metadata.json`, '{"format-version": 4}');
    writeFileSync(`${folder}/notes.txt`, "");
    const { port } = new URL((await startServer(["--data-dir", dataDir])).url);
    for (const [args, message] of [
      [[`${folder}/nowhere`], /nowhere` does not exist. Give/],
      [[`${folder}/empty`], /No Iceberg table was found in .*empty`. Give/],
      [[`${folder}/notes.txt`], /not a table's metadata file. Give/],
      [[`${folder}/v4`], /format version 4, and Bergscope reads versions 1 to 3/],
      [["viewfs://cluster/table"], /cannot open `viewfs:\/\/` locations/],
      [["--port", port], /is in use. Give another with `--port`/],
      [["--port", "http"], /Give a number from 0 to 65535/],
      [["--data-dir", `${folder}/notes.txt`], /Give another folder with `--data-dir`/],
    ]) {
      const { code, stderr } = await runCommand(["--data-dir", dataDir, "--port", "0", ...args])
        .ended;
      expect({ code, lines: stderr.trim().split("\n") }).toEqual({
        code: 1,
        lines: [expect.stringMatching(message)],
      });
    }
  });

  test("answers only its own page", async () => {
    const { url } = await startServer(["--data-dir", scratchFolder()]);
    const statusWith = (headers) =>
      new Promise((resolve) =>
        get(`${url}/api/v1/tables`, { headers }, (reply) => resolve(reply.resume().statusCode)),
      );
    expect(await statusWith({ origin: url })).toBe(200);
    expect(await statusWith({ origin: "http://example.test" })).toBe(403);
    expect(await statusWith({ host: "example.test" })).toBe(403);
    const form = await fetch(`${url}/api/v1/tables`, {
      method: "POST",
      body: '{"sql": "CREATE TABLE t (a int)"}',
    });
    expect(form.status).toBe(415);
  });
});
