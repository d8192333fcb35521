import { MemoryStorage, Workspace } from "../src/index.ts";

export const SALES = `
CREATE TABLE sales.payments (id bigint, fee string, attempts int, s struct<a: int, b: int>);
INSERT INTO sales.payments VALUES (9007199254740993, '1.20', 1, (1, 2)), (2, NULL, 2, NULL);
CREATE TABLE sales.orders (id bigint, note string);
INSERT INTO sales.orders VALUES (1, 'x');
CREATE TABLE web.orders (id int);
CREATE TABLE web.empty (id int, fee string);`;

/** Warehouse folders in memory, each made by a script and opened as a source. */
export async function warehouses(scripts = { prod: SALES }) {
  const storage = new MemoryStorage();
  const workspace = new Workspace({ storage, sandboxFolder: "/sandbox" });
  for (const [name, sql] of Object.entries(scripts)) {
    await new Workspace({ storage, sandboxFolder: `/${name}` }).create(sql);
    await workspace.addSource(`/${name}`);
  }
  const review = (sql, options) => workspace.review([{ sql }], options);
  /** Each statement in few words: its verdict, its table and the code of its first finding. */
  async function outline(sql, options) {
    const { statements, tables } = await review(sql, options);
    return statements.map(({ verdict, table, findings }) => {
      const { code } = findings.find((finding) => finding.verdict === verdict);
      return [verdict, tables[table]?.name.join("."), code].filter(Boolean).join(" ");
    });
  }
  return { storage, workspace, review, outline };
}

export const findingsOf = ({ statements }) => statements.flatMap(({ findings }) => findings);
