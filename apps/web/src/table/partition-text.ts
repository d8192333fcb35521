import { periodText } from "@bergscope/core/pure";
import type { TypedCell } from "@bergscope/core/shapes";
import { primitiveText } from "../grid/value-text.ts";

export const partitionText = (transform: string, cell: TypedCell | null): string =>
  cell ? (periodText(transform, cell.value) ?? primitiveText(cell.value, cell.type)) : "–";
