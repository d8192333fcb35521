// Nessie, a REST catalog that signs requests to S3 for its clients.
import { join } from "node:path";
import { maven, once } from "./install.js";
import { TOOLS } from "./tools.js";

const NESSIE = "org.projectnessie.nessie:nessie-quarkus:0.99.0:jar:runner";

export const installNessie = () =>
  once("nessie", NESSIE, () => maven(join(TOOLS, "nessie"), "copy", { artifact: NESSIE }));
