import { baseName, middleEllipsis } from "../lib/file-names.ts";

/** A file's name in at most `length` characters, with its whole path on hover. */
export const FileName = ({ path, length = 28 }: { path: string; length?: number }) => (
  <code title={path}>{middleEllipsis(baseName(path), length)}</code>
);
