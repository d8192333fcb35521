import type { Translation } from "../keys.ts";

export const history: Translation<"history"> = {};
