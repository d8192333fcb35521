import { join } from "node:path";
import { TOOLS } from "./tools.js";

/** Where install-metastores.js puts each thing. */
export const METASTORES = Object.fromEntries(
  ["postgresql", "mysql", "jdbc", "hive3", "hive4", "python"].map((name) => [
    name,
    join(TOOLS, "metastores", name),
  ]),
);
