import type { Translation } from "../keys.ts";

export const files: Translation<"files"> = {};
