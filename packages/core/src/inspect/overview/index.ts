export { setThreadedSizer } from "../../manifests/sized.ts";
export { readOverview } from "./overview.ts";
export { listFilesBySize } from "./sized-files.ts";
