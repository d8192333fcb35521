import type { FileNode, Inspection, ManifestNode, Tree } from "@bergscope/core/shapes";

/** A manifest and the files that are drawn beside it. */
export interface Branch {
  manifest: ManifestNode;
  files: FileNode[];
}

export type BranchGroup = Omit<Tree["groups"][number], "manifests"> & { branches: Branch[] };

type Addressed = { path: string; manifest?: string; offset?: number | string | null };

export const keyOf = ({ path, manifest, offset }: Addressed): string =>
  manifest === undefined ? path : `${manifest}\n${path}\n${offset ?? ""}`;

/** Each in place of its namesake, or else at the end. */
const merged = <Node extends { path: string }>(nodes: Node[], others: Node[]) => [
  ...new Map([...nodes, ...others].map((node) => [keyOf(node), node])).values(),
];

/** The tree's manifests and files, with those that were inspected grafted on and opened. */
export function branchesOf(
  tree: Tree,
  inspected: Inspection[],
  isAddedOnly: boolean,
): BranchGroup[] {
  const files = inspected.flatMap((each) => (each.kind === "file" ? [each.node] : []));
  const opened = inspected.flatMap((each) => {
    if (each.kind === "file") return [each.manifest];
    return each.kind === "manifest" ? [each.node] : [];
  });
  const branchOf = (manifest: ManifestNode): Branch => {
    const { first = [], count = 0 } = manifest.listed ?? {};
    const isOpen =
      manifest.state === "added" || count === first.length || opened.includes(manifest);
    const own = files.filter((file) => file.manifest === manifest.path);
    return { manifest, files: merged(isOpen ? first : [], own) };
  };
  return tree.groups
    .filter(({ state }) => state === "added" || !isAddedOnly)
    .map(({ manifests, ...group }) => {
      const grafts = opened.filter((manifest) => manifest.group === group.key);
      return { ...group, branches: merged(manifests, grafts).map(branchOf) };
    });
}
