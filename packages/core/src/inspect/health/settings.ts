import type { TableMetadata } from "../../metadata/model.ts";

export const DAY_MS = 86_400_000;
const MIB = 1024 * 1024;

/** Iceberg's defaults. */
const DEFAULTS = {
  "write.target-file-size-bytes": 512 * MIB,
  "commit.manifest.target-size-bytes": 8 * MIB,
  "commit.manifest.min-count-to-merge": 100,
  "write.metadata.previous-versions-max": 100,
  "history.expire.max-snapshot-age-ms": 5 * DAY_MS,
  "history.expire.min-snapshots-to-keep": 1,
  "history.expire.max-ref-age-ms": Number.POSITIVE_INFINITY,
};

/** A numeric property, or its default if it is unset or no number. */
export function settingOf({ properties }: TableMetadata, key: keyof typeof DEFAULTS): number {
  const stated = properties[key] ?? "";
  return /^\+?\d{1,19}$/.test(stated) ? Number(stated) : DEFAULTS[key];
}

export const targetFileBytes = (metadata: TableMetadata): number =>
  Math.max(1, settingOf(metadata, "write.target-file-size-bytes"));

/** A file under a sixteenth of the target size is small. */
export const smallFileBytes = (targetBytes: number): number => Math.ceil(targetBytes / 16);

/** Engines refuse to expire the snapshots, or remove the orphans, of a table that shares its files. */
export const mayDeleteFiles = ({ properties }: TableMetadata): boolean =>
  (properties["gc.enabled"] ?? "true").toLowerCase() === "true";
