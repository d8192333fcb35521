export { readColumnCommits } from "./commits.ts";
export { setThreadedSummer } from "./summed.ts";
export { readWriters } from "./writers.ts";
