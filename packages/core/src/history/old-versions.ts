import { readMetadataFile } from "../catalog/metadata-files.ts";
import type { Table } from "../catalog/table.ts";
import type { TableMetadata } from "../metadata/model.ts";
import { type OldFile, skimMetadata } from "./skim.ts";

/** In all retained schemas together. */
const SKIMMED_FIELDS = 5000;
/** About what each takes once parsed, with its JSON. */
const [FIELD_BYTES, SNAPSHOT_BYTES] = [500, 3000];

const fieldsIn = ({ schemas }: TableMetadata) =>
  schemas.reduce((sum, schema) => sum + schema.fields.length, 0);

const bytesOf = ({ skimmed }: { skimmed?: TableMetadata }) =>
  skimmed ? fieldsIn(skimmed) * FIELD_BYTES + skimmed.snapshots.length * SNAPSHOT_BYTES : 0;

/** An older metadata file. A wide table's may lack schemas other than its current one. */
export async function readOldVersion(
  { handle, metadata }: Table,
  file: string,
): Promise<TableMetadata> {
  const { storage, cache } = handle;
  const stat = fieldsIn(metadata) > SKIMMED_FIELDS && (await storage.stat(file));
  if (!stat) return readMetadataFile(handle, file);
  const read: OldFile["read"] = (range) => storage.read(file, range);
  const load = async () => ({
    skimmed: await skimMetadata({ file, size: stat.size, read }, metadata),
  });
  const { skimmed } = await cache.get(`skimmed ${file}\n${stat.stamp}`, load, bytesOf);
  return skimmed ?? readMetadataFile(handle, file, stat);
}
