import type { Translation } from "../keys.ts";

export const home: Translation<"home"> = {};
