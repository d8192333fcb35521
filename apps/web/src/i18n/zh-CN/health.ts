import type { Translation } from "../keys.ts";

export const health: Translation<"health"> = {};
