import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const FOLDER = fileURLToPath(new URL("../../../fixtures/release-0.1.0", import.meta.url));
const WRITTEN_IN = "/srv/bergscope";

export const releasedText = (name) => readFileSync(`${FOLDER}/${name}`, "utf8");
export const released = (name) => JSON.parse(releasedText(name));

/** Fills a data folder. A rehearsal copy names its original's folder, so that path follows. */
export function copyReleasedData(dataDir) {
  cpSync(`${FOLDER}/data`, dataDir, { recursive: true });
  const record = `${dataDir}/sandbox/rehearsal/orders/bergscope.json`;
  const text = readFileSync(record, "utf8");
  writeFileSync(record, text.replace(`"folder": "${WRITTEN_IN}`, `"folder": "${dataDir}`));
}
