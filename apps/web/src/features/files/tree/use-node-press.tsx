import { useState } from "react";
import { addressOf, useNavigation } from "../navigation.ts";
import type { Placed } from "./layout.ts";
import { MoreList, type Opened } from "./more-list.tsx";

/** What pressing a node does, and the list that it may open. */
export function useNodePress() {
  const { select, goTo } = useNavigation();
  const [opened, setOpened] = useState<Opened>();
  function press(placed: Placed, element: Element) {
    if ("node" in placed) return select(addressOf(placed.node));
    if (placed.kind === "dropped") return goTo({ snapshot: placed.snapshotId });
    const of = "group" in placed ? { group: placed.group.key } : { manifest: placed.manifest.path };
    setOpened({ of, trigger: { current: element } });
  }
  return {
    press,
    moreList: opened && <MoreList {...opened} onClose={() => setOpened(undefined)} />,
  };
}
