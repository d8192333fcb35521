import type { Translation } from "../keys.ts";

export const erasure: Translation<"erasure"> = {};
