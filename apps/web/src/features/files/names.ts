import type { FileNode, ManifestNode, Tally, Tree, Version } from "@bergscope/core/shapes";
import { operationWord } from "../../i18n/operation.ts";
import type { Text } from "../../i18n/text.ts";
import { namedBranches } from "../../lib/added-snapshots.ts";
import { baseName } from "../../lib/file-names.ts";

const ENDING = /(\.metadata\.json|\.json\.gz|(-m\d{1,4})?\.[a-z]{1,7})$/;

/** A file's name in at most `length` characters. Its ending says what it is, so that stays. */
export function shortName(path: string, length: number): string {
  const name = baseName(path);
  if ([...name].length <= length) return name;
  const ending = ENDING.exec(name)?.[0] ?? "";
  const stem = [...name.slice(0, name.length - ending.length)];
  const room = length - ending.length - 1;
  if (room < 5 && ending === ".metadata.json") return `${stem.slice(0, length - 6).join("")}….json`;
  const tail = room > 6 ? 2 : 0;
  return [...stem.slice(0, room - tail), "…", ...stem.slice(stem.length - tail), ending].join("");
}

/** What a commit did, in a word or two: `append`, or `2 snapshots`. */
function commitWord(text: Text, { operation, snapshots }: Version): string {
  const count = snapshots.length;
  return count > 1 ? text.t("files.facts.snapshots", { count }) : operationWord(text, operation);
}

/** The same with the branch: `append on audit`. */
export function commitPhrase(text: Text, version: Version): string {
  const commit = commitWord(text, version);
  const branches = namedBranches(version).join(text.t("files.comma"));
  return branches ? text.t("files.onBranch", { commit, branches }) : commit;
}

export const filesText = ({ t }: Text, { content }: ManifestNode, count: number | null) =>
  count === null
    ? t("files.someFiles")
    : t(content === "data" ? "common.dataFiles" : "common.deleteFiles", { count });

const TALLIED = [
  ["metadataFiles", "files.metadataFiles"],
  ["manifestLists", "files.manifestLists"],
  ["manifests", "files.manifests"],
  ["dataFiles", "common.dataFiles"],
  ["deleteFiles", "common.deleteFiles"],
] as const;

/** Most commits remove nothing, and then that goes unsaid. */
export const talliedStates = ({ removed }: Tree) =>
  (["added", "reused", "removed"] as const).filter(
    (state) => state !== "removed" || Object.values(removed).some(Boolean),
  );

export function tallyText({ t }: Text, tally: Tally): string {
  const parts = TALLIED.flatMap(([name, key]) =>
    tally[name] ? t(key, { count: tally[name] }) : [],
  );
  if (tally.dataFiles === null) parts.push(t("files.unknownFiles"));
  return parts.join(t("files.comma")) || t("files.nothing");
}

export const contentWord = ({ t }: Text, { format, content }: FileNode): string =>
  t(`files.kinds.${format === "puffin" ? "vector" : content}`);
