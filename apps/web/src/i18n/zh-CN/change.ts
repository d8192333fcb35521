import type { Translation } from "../keys.ts";

export const change: Translation<"change"> = {};
