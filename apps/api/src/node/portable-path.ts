import { resolve, sep } from "node:path";

/** Core's paths use forward slashes on every system. */
export const portable = (path: string): string => resolve(path).replaceAll(sep, "/");
