import { termLabel } from "../changes/terms.ts";
import { readManifestList } from "../manifests/manifest-list.ts";
import type { ManifestEntry } from "../manifests/model.ts";
import { periodText } from "../manifests/period-text.ts";
import { transformOf } from "../manifests/transforms.ts";
import type { TableMetadata } from "../metadata/model.ts";
import { currentSnapshot } from "../metadata/snapshots.ts";
import { activeFields, defaultSpec, specById } from "../metadata/specs.ts";
import { problemOf } from "../problems/problem.ts";
import type { Scannable } from "../scan/file-scan.ts";
import { soleValueAt } from "../schema/prune.ts";
import { primitiveOf, typeLabel } from "../schema/types.ts";
import { cellText, toCell, type Value } from "../schema/values.ts";
import { ancestryOf, fieldsById } from "../schema/walk.ts";
import type { Partitions } from "../shapes/preview.ts";
import type { Rows } from "../shapes/rows.ts";

/** As in a partition's folder name, where an hour is `2024-03-01-09`. */
const partitionText = (transform: string, type: string, value: Value): string =>
  periodText(transform, Number(value))?.replace(/ (\d\d):00$/, "-$1") ??
  cellText(toCell(primitiveOf(type), value));

/** The partition that each row would fall into. Undefined if a transform is not known. */
function partitionValues(metadata: TableMetadata, { rows }: Rows) {
  const { schema } = metadata;
  const columns = activeFields(defaultSpec(metadata)).map(
    ({ transform: name, sourceIds: [id = 0] }) => {
      const source = fieldsById(schema).get(id);
      const type = source && typeLabel(source.field.type);
      const transform = type && transformOf(name, type);
      if (!source || !transform) return undefined;
      const column = (ancestryOf(source).at(-1) ?? source).index;
      return rows.map(({ values }) => {
        const value = soleValueAt(source, values[column] ?? null);
        const result = value === null ? null : transform.apply(value);
        return result === null ? null : partitionText(name, transform.resultType, result);
      });
    },
  );
  if (columns.includes(undefined)) return undefined;
  return rows.map((_, row) => columns.map((column) => column?.[row] ?? null));
}

function storedPartition(metadata: TableMetadata, { specId, partition }: ManifestEntry) {
  const parts = activeFields(specById(metadata, specId)).map(({ fieldId, name, transform }) => {
    const { type = "", value = null } = partition.get(fieldId) ?? {};
    return `${name}=${value === null ? "null" : partitionText(transform, type, value)}`;
  });
  return { specId, partition: parts.join("/") };
}

/** Counted from the manifest list alone. If that cannot be read, the sample says so. */
async function specsInUse({ metadata, files }: Scannable): Promise<Partitions["specs"]> {
  const manifests = await readManifestList(files, currentSnapshot(metadata)).catch(
    (error) => void problemOf(error),
  );
  return metadata.specs.flatMap((spec) => {
    const counts = manifests
      ?.filter(({ specId, content }) => specId === spec.id && content === "data")
      .flatMap((manifest) => [manifest.files.added, manifest.files.existing]);
    const total =
      counts?.reduce((sum, count) => (sum === null || count === null ? null : sum + count), 0) ??
      null;
    const fields = activeFields(spec).map(({ transform, sourceIds: [fieldId = 0] }) =>
      termLabel(metadata.schema, { fieldId, transform }),
    );
    return total === 0 && spec.id !== metadata.defaultSpecId
      ? []
      : { specId: spec.id, fields, files: total };
  });
}

/** Sampled rows in their partitions today, and as they would be if they were written again. */
export async function partitionsOf(
  table: Scannable,
  sample: { rows: Rows; entries: ManifestEntry[] },
): Promise<Partitions | undefined> {
  const rows = partitionValues(table.metadata, sample.rows);
  const entries = new Map(sample.entries.map((entry) => [entry.path, entry]));
  const stored = sample.rows.files.flatMap(({ path }) => entries.get(path) ?? []);
  return (
    rows && {
      rows,
      files: stored.map((entry) => storedPartition(table.metadata, entry)),
      specs: await specsInUse(table),
    }
  );
}
