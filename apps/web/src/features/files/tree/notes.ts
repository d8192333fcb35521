import type { Tree } from "@bergscope/core/shapes";
import type { Text } from "../../../i18n/text.ts";
import { versionLabel } from "../navigation.ts";

type EarlierCommit = Tree["earlier"][number];

/** What a commit did that wrote no snapshot. */
export function metadataOnlyText(
  { t }: Text,
  step?: EarlierCommit,
  before?: EarlierCommit,
): string | undefined {
  if (!step?.list || !before || step.list.state === "added" || step.metadata.expired)
    return undefined;
  const names = {
    name: versionLabel(step.metadata.path),
    before: versionLabel(before.metadata.path),
  };
  // The version before may have committed to a branch, and then its list is not what this one left.
  if (!before.list || before.list.snapshotId !== step.baseSnapshotId) return undefined;
  if (step.list.path !== before.list.path) return t("files.notes.otherList", names);
  return t(
    step.metadata.differences.length ? "files.notes.schemaOnly" : "files.notes.sameList",
    names,
  );
}

/** What the nodes alone do not say of the version on view. */
export function headText(text: Text, tree: Tree): string | undefined {
  const name = versionLabel(tree.metadata.path);
  if (!tree.isCommit) return text.t("files.notes.noVersion", { name });
  if (tree.metadata.expired) return text.t("files.notes.expired", { name });
  if (!tree.list) return tree.metadata.problem ? undefined : text.t("files.notes.noData");
  return metadataOnlyText(text, tree, tree.earlier[0]);
}

const COLUMNS = ["metadata", "list", "manifests", "files"] as const;

/** Each column's name and, if it has one, its count. */
export function headingsOf({ t, format }: Text, tree: Tree) {
  const parts = [tree.added, tree.reused].flatMap((it) => [it.dataFiles, it.deleteFiles]);
  const files = parts.includes(null) ? null : parts.reduce<number>((sum, it) => sum + (it ?? 0), 0);
  const counts = tree.list ? [undefined, undefined, tree.list.manifests, files] : [];
  return COLUMNS.map((column, index) => ({
    name: t(`files.columns.${column}`),
    count: counts[index] === undefined ? undefined : format.count(counts[index]),
  }));
}
