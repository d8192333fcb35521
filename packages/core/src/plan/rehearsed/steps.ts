import type { TableMetadata } from "../../metadata/model.ts";
import { NAME_MAPPING } from "../../schema/name-mapping.ts";
import { repeatColumnsAndLayout } from "./layout.ts";
import { repeatRefs } from "./refs.ts";
import { Replay } from "./replay.ts";

/** What is left to set once the other steps have had their effects on properties. */
function repeatProperties(replay: Replay, { properties, lastColumnId }: TableMetadata): void {
  const now = new Map(Object.entries(replay.metadata.properties));
  for (const key of now.keys())
    if (!Object.hasOwn(properties, key)) replay.make({ op: "set-property", key, value: null });
  for (const [key, value] of Object.entries(properties)) {
    if (now.get(key) === value) continue;
    // A mapping holds field ids, and an engine may give the new columns others than the copy did.
    if (key === NAME_MAPPING && lastColumnId > replay.metadata.lastColumnId)
      replay.cannotRepeat(key);
    else replay.make({ op: "set-property", key, value });
  }
}

/** The steps that make of a table, as it was copied, what its rehearsal copy is now. */
export function rehearsedSteps(
  original: TableMetadata,
  copy: TableMetadata,
): Pick<Replay, "steps" | "warnings"> {
  const replay = new Replay(original);
  // First, since columns may need it, and from v2 on a dropped partition field leaves no placeholder.
  if (copy.formatVersion > original.formatVersion)
    replay.make({ op: "upgrade-format", version: copy.formatVersion });
  // A change of columns may be safe only on the files that the branches end with.
  repeatRefs(replay, copy);
  repeatColumnsAndLayout(replay, copy);
  repeatProperties(replay, copy);
  return replay;
}
