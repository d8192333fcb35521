// What is done in each view. A step yields its name and its gesture.
import { click, drag, press, scroll, type } from "./gestures.js";

const times = (count, key) => Array(count).fill(key);
const button = (page, name) => page.getByRole("button", { name }).first();
const searchBox = (page, name) => page.getByRole("searchbox", { name });
const isThere = async (locator) => (await locator.count()) > 0;

const renameOf = ({ name, schema }) =>
  `ALTER TABLE \`${name}\` RENAME COLUMN ${schema.fields[4].name} TO action`;

async function* home(page) {
  await page.getByText(/^As of/).waitFor();
  yield ["scroll the tables", await scroll(page, page.getByRole("table").locator(".."))];
  yield ["sort", await click(page, button(page, "Last commit"))];
  yield ["search", await type(page, page.getByRole("combobox"), "referrer")];
}

async function* overview(page) {
  yield ["scroll", await scroll(page, page.getByRole("main"))];
}

async function* history(page) {
  const timeline = page.getByRole("region", { name: "Columns over time" });
  yield ["scroll the lanes", await scroll(page, timeline)];
  yield ["step through schemas", press(page, ...times(6, "ArrowLeft"))];
  const picker = button(page, /^Compare from/);
  if (await isThere(picker)) {
    yield ["compare with the first", await type(page, picker, "Schema 0", "Enter")];
  }
  const bin = button(page, /Click to zoom/);
  if (await isThere(bin)) yield ["zoom into snapshots", await click(page, bin)];
  const search = searchBox(page, "Name or #id");
  yield ["search", await type(page, search, "c12", ...times(3, "Backspace"))];
  await search.blur();
  yield ["step through columns", press(page, ...times(6, "ArrowDown"))];
}

async function* files(page) {
  const tree = page.getByRole("group", { name: "File tree" });
  const more = tree.locator("[data-kind^=more]").first();
  if (await isThere(more)) {
    yield ["open a list", await click(page, more)];
    yield ["scroll the list", await scroll(page, page.getByRole("listbox"))];
    await page.keyboard.press("Escape");
  }
  yield ["find a file", await type(page, searchBox(page, "Find a file"), ".parquet")];
  yield ["inspect it", press(page, "Enter", "Enter")];
  const inspector = page.getByRole("complementary", { name: "Inspector" });
  const bounds = searchBox(inspector, "Find a column");
  if (await isThere(bounds)) yield ["search its bounds", await type(page, bounds, "c12")];
  yield ["scroll the inspector", await scroll(page, inspector)];
  await inspector.getByRole("button", { name: "Close" }).click();
  yield ["pan", await scroll(page, tree)];
  await tree.locator("[data-kind=metadata]").first().dispatchEvent("click");
  yield ["scrub", await drag(page, page.getByRole("slider"))];
  yield ["step through versions", press(page, ...times(4, "ArrowRight"))];
}

async function* data(page) {
  yield ["scroll the grid", await scroll(page, page.getByRole("grid"))];
  yield ["pick a snapshot", await type(page, button(page, /^Snapshot/), "append", "Enter")];
}

async function* change(page, table) {
  yield ["scroll the schema", await scroll(page, page.getByRole("tree").last())];
  const editor = page.getByRole("textbox", { name: "SQL", exact: true });
  yield ["type SQL", await type(page, editor, renameOf(table))];
  yield ["scroll the preview", await scroll(page, page.getByRole("grid", { name: "After" }))];
  const search = searchBox(page, "Find a column");
  if (await isThere(search)) yield ["search", await type(page, search, "c12")];
}

async function* hive(page, table) {
  await page.getByRole("textbox", { name: "SQL", exact: true }).fill(renameOf(table));
  yield ["compare", await click(page, page.getByRole("radio", { name: "Compare with Hive" }))];
  yield ["scroll", await scroll(page, page.getByRole("region", { name: "Hive by name" }))];
}

export const TOURS = {
  Home: { steps: home },
  Overview: { path: "overview", steps: overview },
  History: { path: "history", steps: history },
  Files: { path: "files", steps: files },
  Data: { path: "data", steps: data },
  Change: { path: "change", steps: change },
  Hive: { path: "change", steps: hive },
};
