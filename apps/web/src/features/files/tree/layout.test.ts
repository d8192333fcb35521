import { expect, test } from "vitest";
import { branchesOf, keyOf } from "./branches.ts";
import { edgesOf, neighbourOf } from "./edges.ts";
import { layoutTree } from "./layout.ts";

const sound = { problem: null, expired: false };

function manifest(path, state, count, group = state) {
  const file = (index) => ({
    ...sound,
    path: `${path}/${index}`,
    manifest: path,
    offset: null,
    state,
    content: "data",
  });
  const first = Array.from({ length: Math.min(count, 3) }, (_, index) => file(index));
  return { ...sound, path, state, group, liveFiles: count, listed: { first, count }, file };
}

const version = (number, list, state = "added") => ({
  metadata: { ...sound, path: `v${number}` },
  list: { ...sound, path: list, state },
});

function treeOf(manifests, earlier = [], head = version(9, "list")) {
  const groups = [...new Set(manifests.map(({ group }) => group))].map((key) => {
    const own = manifests.filter(({ group }) => group === key);
    return { key, state: own[0].state, count: own.length, manifests: own };
  });
  return { ...head, isCommit: true, removed: { manifests: 0 }, groups, earlier };
}

const layoutOf = (tree, { inspected = [], isAddedOnly = false, ...options } = {}) =>
  layoutTree(tree, branchesOf(tree, inspected, isAddedOnly), {
    width: 836,
    isAddedOnly,
    ...options,
  });
const nodeOf = (layout, key) => layout.nodes.find((node) => node.key === key);
const keysOf = (layout, kind) =>
  layout.nodes.filter((node) => node.kind === kind).map(({ key }) => key);

const [added, small, large] = [
  manifest("new", "added", 9),
  manifest("small", "reused", 2),
  manifest("large", "reused", 943),
];
const earlier = [version(8, "old", "reused"), version(7, "old"), version(6, "older")];
const tree = treeOf([added, small, large], earlier);

test.for([0, 756, 800, 836, 2000])("no two nodes overlap at a width of %i", (width) => {
  const layout = layoutOf(tree, { width });
  const overlap = (a, b) =>
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  for (const node of layout.nodes) {
    expect(layout.nodes.filter((other) => overlap(node, other))).toEqual([node]);
    expect(node.x + node.width).toBeLessThanOrEqual(layout.width);
    expect(node.y + node.height).toBeLessThanOrEqual(layout.height);
  }
  const framed = layout.nodes.filter((node) => overlap(node, layout.frame));
  expect(framed.map(({ key }) => key)).toEqual(["small", "large"]);
});

test("a large reused manifest is folded until one of its files is inspected", () => {
  const under = (layout) => layout.nodes.filter(({ parents }) => parents.includes("large"));
  expect(under(layoutOf(tree)).map(({ kind }) => kind)).toEqual(["more-files"]);
  const inspected = [{ kind: "file", node: large.file(700), manifest: large }];
  const shown = under(layoutOf(tree, { inspected })).map(({ node, kind }) => node?.path ?? kind);
  expect(shown).toEqual(["large/0", "large/1", "large/2", "large/700", "more-files"]);
});

test("a group counts the manifests that it leaves out, and takes in an inspected one", () => {
  const partial = {
    ...tree,
    groups: tree.groups.map((group) => ({ ...group, count: group.count * 2 - 1 })),
  };
  expect(keysOf(layoutOf(partial), "more-manifests")).toEqual(["+reused"]);
  const layout = layoutOf(partial, {
    inspected: [{ kind: "manifest", node: manifest("far", "reused", 1) }],
  });
  expect(keysOf(layout, "manifest")).toEqual(["new", "small", "large", "far"]);
  expect(keysOf(layout, "more-manifests")).toEqual([]);
});

test("reused manifests hold still between versions, while there is room", () => {
  const before = treeOf([small, large], [], version(8, "old", "reused"));
  const after = (layout, next, slack) =>
    layoutOf(next, { still: { layout, anchor: "last", slack } });
  const places = (layout) => ["small", "large"].map((key) => nodeOf(layout, key).y);
  const latest = layoutOf(tree);
  const back = after(latest, before, 400);
  expect(places(back)).toEqual(places(latest));
  expect(places(after(back, tree, 400))).toEqual(places(latest));
  expect(places(after(latest, before, 50))).toEqual(places(layoutOf(before)));
});

test("versions that share a list point to one node, and Added leaves only what is new", () => {
  expect(nodeOf(layoutOf(tree), "old").parents).toEqual(["v8", "v7"]);
  const states = layoutOf(tree, { isAddedOnly: true }).nodes.flatMap(({ node, state }) =>
    node ? state : [],
  );
  expect(states).toEqual(Array(6).fill("added"));
});

test("the path to the selection runs from the metadata file, and arrows walk it", () => {
  const layout = layoutOf(tree);
  const key = keyOf(small.file(1));
  const lit = edgesOf(layout, key).filter(({ state }) => state === "selected");
  expect(lit.map((edge) => edge.key)).toEqual(["v9\nlist", "list\nsmall", `small\n${key}`]);
  const walk = (from, ...keys) =>
    keys.reduce((at, each) => neighbourOf(layout.nodes, at, `Arrow${each}`), nodeOf(layout, from))
      ?.key;
  expect(walk("v9", "Right", "Right", "Down", "Right", "Down")).toBe(key);
  expect(walk(key, "Left", "Left", "Left")).toBe("v9");
  expect(walk("v9", "Up")).toBeUndefined();
});
