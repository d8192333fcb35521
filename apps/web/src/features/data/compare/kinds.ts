import type { KindCounts } from "@bergscope/core/shapes";
import { Minus, Pencil, Plus } from "lucide-react";

export const KINDS = ["added", "removed", "updated"] as const;
export const KIND_ICONS = { added: Plus, removed: Minus, updated: Pencil };

export const totalOf = ({ added, removed, updated }: KindCounts) => added + removed + updated;
