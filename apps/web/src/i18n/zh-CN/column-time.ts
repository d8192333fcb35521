import type { Translation } from "../keys.ts";

export const columnTime: Translation<"columnTime"> = {};
