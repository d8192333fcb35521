import { existsSync, readdirSync, renameSync } from "node:fs";
import { resolve } from "node:path";
import { columnCommitsShape, writersShape } from "@bergscope/core/shapes";
import { expect, test } from "vitest";
import { editVersion, made, openCounted } from "./history-support.ts";
import { FIXTURES, ROOT } from "./support.ts";

const THREE = `CREATE TABLE t (a INT); INSERT INTO t VALUES (1), (NULL); INSERT INTO t VALUES (2);
  INSERT INTO t VALUES (3)`;

const corpus = resolve(ROOT, process.env.BERGSCOPE_CORPUS ?? FIXTURES);
/** Of another corpus, some tables have lost files or had their manifests edited. */
const damaged = process.env.BERGSCOPE_CORPUS ? ["file_missing", "added_files_short"] : [];
const names = readdirSync(corpus).filter((name) => existsSync(`${corpus}/${name}/expected.json`));

test.for(names)("each commit of %s added what its summary says", async (name) => {
  const { get } = await openCounted(`${corpus}/${name}`);
  const { snapshots } = await get("/snapshots");
  const { fields } = await get("/history");
  for (const { id } of fields) {
    const { commits } = columnCommitsShape.parse(await get(`/columns/${id}/commits`));
    expect(commits).toMatchObject(
      snapshots.map(({ id, writer, onMain, added: { dataFiles: files, records } }, at) => ({
        ...{ snapshotId: id, writer, onMain },
        ...(damaged.includes(commits[at].problem?.code)
          ? { files: null, records: null }
          : { problem: null, ...(files !== null && { files, records }) }),
      })),
    );
  }
  const { writers } = writersShape.parse(await get("/writers"));
  expect(writers.reduce((sum, { commits }) => sum + commits, 0)).toBe(snapshots.length);
  expect(writers.flatMap(({ oldSchema, problem }) => oldSchema ?? problem ?? [])).toEqual([]);
});

test("pages run either way, and a cursor outlives the snapshot that it names", async () => {
  const { folder, get } = await made(THREE);
  const lowers = ({ commits }) => commits.map(({ lower }) => lower);
  const first = await get("/columns/1/commits?limit=1");
  expect(first.commits).toMatchObject([{ writer: "Bergscope", records: 2, nulls: 1 }]);
  const newest = await get("/columns/1/commits?limit=2&order=newest&cursor=");
  const rest = await get(`/columns/1/commits?order=newest&cursor=${newest.next}`);
  expect([lowers(newest), lowers(rest), rest.next]).toEqual([[3, 2], [1], null]);

  editVersion(folder, 4, (json) => json.snapshots.shift());
  const expired = await openCounted(folder);
  expect(lowers(await expired.get(`/columns/1/commits?cursor=${first.next}`))).toEqual([2, 3]);
});

test("a page ends early after commits of very many files", async () => {
  const { folder } = await made(THREE);
  editVersion(folder, 4, (json) => {
    json.snapshots[1].summary["added-data-files"] = "100000";
  });
  const { get } = await openCounted(folder);
  const { commits, next } = await get("/columns/1/commits");
  expect(commits).toHaveLength(2);
  expect((await get(`/columns/1/commits?cursor=${next}`)).commits).toMatchObject([{ lower: 3 }]);
});

test("an unreadable manifest or list makes only its own commit unknown, until it is back", async () => {
  const { folder, get: read } = await made(THREE);
  const { snapshots } = await read("/snapshots");
  const [manifest] = (await read(`/snapshots/${snapshots[0].id}/manifests`)).manifests;
  const list = readdirSync(`${folder}/metadata`).find((name) => name.includes(snapshots[2].id));
  const lost = [manifest.path, `${folder}/metadata/${list}`];
  for (const path of lost) renameSync(path, `${path}.away`);
  const { get } = await openCounted(folder);
  const unknown = (file) => ({
    records: null,
    nulls: null,
    problem: { code: "file_missing", params: { file } },
  });
  expect((await get("/columns/1/commits")).commits).toMatchObject([
    unknown(lost[0]),
    { records: 1, nulls: 0, problem: null },
    unknown(lost[1]),
  ]);
  for (const path of lost) renameSync(`${path}.away`, path);
  expect((await get("/columns/1/commits")).commits.map(({ nulls }) => nulls)).toEqual([1, 0, 0]);
});

test("bad requests name their cause", async () => {
  const { get } = await made(THREE);
  const codeOf = async (rest) => (await get(`/columns/${rest}`)).error.code;
  expect(await codeOf("9/commits")).toBe("field_id_not_found");
  expect(await codeOf("1/commits?cursor=nonsense")).toBe("cursor_invalid");
  expect(await codeOf("1/commits?limit=0")).toBe("request_invalid");
});
