import { inThread, type ManifestTasks } from "../manifests/threads.ts";
import { type Digester, setDigester } from "./inventory/catalog-reader.ts";

/** Lets large manifests, and the tables of a large local warehouse, be read in the platform's threads. */
export function setThreadedTasks({
  digest,
  ...tasks
}: Partial<ManifestTasks> & { digest?: Digester }) {
  Object.assign(inThread, tasks);
  setDigester(digest);
}

/** The same for the census alone. */
export function setThreadedGrouper(grouper: ManifestTasks["group"] | undefined): void {
  inThread.group = grouper;
}
