import type { MetadataNode, Version } from "@bergscope/core/shapes";
import { CircleAlert, type LucideIcon, Minus, Plus } from "lucide-react";
import type { Text } from "../../../i18n/text.ts";
import { textWidth } from "../../../lib/text-width.ts";
import { commitPhrase, contentWord, filesText, shortName } from "../names.ts";
import { versionAt } from "../navigation.ts";
import { causeWord } from "./cause-word.ts";
import { hasCaption, type Placed } from "./layout.ts";

/** Of 11px mono, where hinting rounds it up. */
const LETTER = 7;
const SMALL_LETTER = 5.4;
const PADDING = 18;
const BADGE_PADDING = 16;
const CHIP_PADDING = 24;
/** In a narrower node, a file's size would leave too little of its name. */
const WIDTH_FOR_SIZE = 200;
const ICONS = { added: Plus, removed: Minus, reused: undefined, earlier: undefined };

type Stored = Extract<Placed, { node: unknown }>;

/** What a node says, on the page and in a saved figure. */
export interface Face {
  look: Placed["state"] | "damaged" | "expired";
  icon?: LucideIcon;
  name: string;
  /** At the end of the first line. */
  aside?: string;
  /** The second line, which may end in a badge or a field's chip. */
  caption?: string;
  badge?: string;
  fieldId?: number;
}

/** Whether a second line has room for some words, and for something else of a given width. */
type Fits = (words: string, beside?: number) => boolean;

type SecondLine = Pick<Face, "caption" | "badge" | "fieldId">;

function metadataLine(text: Text, node: MetadataNode, versions: Version[], fits: Fits): SecondLine {
  const { path, schemaId, differences } = node;
  const version = versionAt(versions, path);
  const schema = text.t("files.schema", { id: schemaId ?? "–" });
  const [first, second] = differences;
  if (!first) {
    if (!version) return { caption: schema };
    const commit = commitPhrase(text, version);
    return { caption: fits(`${commit} · ${schema}`) ? `${commit} · ${schema}` : commit };
  }
  if (second)
    return { caption: `${schema} · ${text.t("files.changes", { count: differences.length })}` };
  const word = text.t(`common.differences.${first.kind}`).toLowerCase();
  const both = `${schema} · ${word}`;
  return {
    caption: fits(both, textWidth(`#${first.fieldId}`) + CHIP_PADDING) ? both : word,
    fieldId: first.fieldId,
  };
}

function secondLine(text: Text, placed: Stored, versions: Version[]): SecondLine {
  const { t } = text;
  const { problem, expired } = placed.node;
  if (problem || expired)
    return { caption: problem ? causeWord(text, problem) : t("files.expired") };
  const fits: Fits = (words, beside = 0) =>
    textWidth(words, SMALL_LETTER) <= placed.width - PADDING - beside;
  switch (placed.kind) {
    case "metadata":
      return metadataLine(text, placed.node, versions, fits);
    case "list": {
      const { sequenceNumber: number, manifests } = placed.node;
      const count = t("files.manifestsShort", { count: manifests ?? 0 });
      if (!number) return { caption: count };
      const snapshot = t("files.snapshot", { number });
      const both = `${snapshot} · ${count}`;
      return { caption: fits(both) ? both : snapshot };
    }
    case "manifest": {
      const { schemaId, content, listed, liveFiles } = placed.node;
      const caption =
        liveFiles === 0 && listed?.count
          ? t("files.removedFiles", { count: listed.count })
          : filesText(text, placed.node, liveFiles ?? listed?.count ?? null);
      const badge = t("files.schema", { id: schemaId ?? "–" });
      if (fits(caption + badge, BADGE_PADDING)) return { caption, badge };
      const brief =
        content === "data" &&
        liveFiles &&
        t("files.filesShort", { files: text.format.compact(liveFiles) });
      return brief && fits(brief + badge, BADGE_PADDING) ? { caption: brief, badge } : { caption };
    }
    case "file": {
      const rows = t("common.rows", { count: placed.node.records });
      return hasCaption(placed.node)
        ? { caption: `${contentWord(text, placed.node)} · ${rows}` }
        : {};
    }
  }
}

function storedFace(text: Text, placed: Stored, versions: Version[]): Face {
  const { node, state, width } = placed;
  const look = node.problem ? "damaged" : node.expired ? "expired" : state;
  const icon = node.problem ? CircleAlert : node.expired ? undefined : ICONS[state];
  const line = secondLine(text, placed, versions);
  const aside =
    placed.kind === "file" && !line.caption && width >= WIDTH_FOR_SIZE
      ? text.format.bytes(placed.node.bytes)
      : undefined;
  const room = width - PADDING - (icon ? 14 : 0) - (aside ? textWidth(aside, 6.4) + 6 : 0);
  const isInline = placed.kind === "list" && placed.node.inline;
  const name = isInline ? text.t("files.inline") : shortName(node.path, Math.floor(room / LETTER));
  return { look, icon, name, aside, ...line };
}

function moreFace(text: Text, placed: Exclude<Placed, Stored>): Face {
  const { t, format } = text;
  const look = placed.state;
  if (placed.kind === "dropped") {
    const name = t("files.manifests", { count: placed.count });
    return { look, icon: Minus, name, caption: t("files.unlisted") };
  }
  if (placed.kind === "more-manifests") {
    const { count, branches, schemaId: id } = placed.group;
    const name = t("files.more", { count: count - branches.length });
    return { look, name, aside: id === null ? undefined : t("files.schema", { id }) };
  }
  const { manifest, shown } = placed;
  const { listed, liveFiles } = manifest;
  const count = listed ? listed.count - shown.length : liveFiles;
  const name =
    shown.length && count ? t("files.more", { count }) : filesText(text, manifest, count);
  const bytes = listed && shown.reduce((rest, file) => rest - file.bytes, listed.bytes);
  return { look, name, aside: bytes === null ? undefined : format.bytes(bytes) };
}

export const faceOf = (text: Text, placed: Placed, versions: Version[]): Face =>
  "node" in placed ? storedFace(text, placed, versions) : moreFace(text, placed);
