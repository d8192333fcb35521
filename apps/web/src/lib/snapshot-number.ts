import type { SnapshotInfo } from "@bergscope/core/shapes";
import { middleEllipsis } from "./file-names.ts";

/** Format v1 has no sequence numbers, so there the id names a snapshot. */
export const snapshotNumber = ({
  sequenceNumber,
  id,
}: Pick<SnapshotInfo, "sequenceNumber" | "id">) => sequenceNumber || middleEllipsis(id, 8);
