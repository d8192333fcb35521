export { readColumnCommits } from "./commits.ts";
export { readWriters } from "./writers.ts";
