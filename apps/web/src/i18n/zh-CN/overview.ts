import type { Translation } from "../keys.ts";

export const overview: Translation<"overview"> = {};
