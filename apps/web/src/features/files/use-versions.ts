import { useEffect, useState } from "react";
import { useHistory } from "../../api/history.ts";
import { useTable } from "../../table/current-table.ts";

/** The versions that the logs name, and the place of one. If it exists, older logs are read to reach it. */
export function useVersions(name: string | undefined, exists: boolean) {
  const [depth, setDepth] = useState(0);
  const { data, error, refetch, isPending, isPlaceholderData } = useHistory(useTable(), depth);
  const index = data?.versions.findIndex((each) => each.name === name) ?? -1;
  const hasOlder = data?.earlier === "more" && !isPlaceholderData;
  const isBeyond = index < 0 && hasOlder && exists;
  useEffect(() => {
    if (isBeyond) setDepth((last) => last + 1);
  }, [isBeyond]);
  const loadOlder = hasOlder ? () => setDepth(depth + 1) : undefined;
  return { versions: data?.versions, index, loadOlder, isLoading: isPending, error, refetch };
}
