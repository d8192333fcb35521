import type { AvroField } from "../../formats/avro/schema.ts";
import type { FileSizes } from "../../manifests/file-sizes.ts";
import type { CountedFiles } from "../../shapes/overview.ts";

const LARGEST = 6;
const HELD_AT_ONCE = 200_000;

export interface Partition {
  specId: number;
  key: string;
  /** How one of its manifests stores its values. */
  fields: AvroField[];
  files: number;
  records: number;
  bytes: number;
  smallFiles: number;
  smallBytes: number;
}

/** Gives every manifest that can be read, and the same ones each time that it is called. */
export type Manifests = () => AsyncIterable<{ specId: number; sizes: FileSizes }>;

/** The keys whose hash leaves this remainder. */
interface Share {
  divisor: number;
  remainder: number;
}

function isIn({ divisor, remainder }: Share, key: string): boolean {
  if (divisor === 1) return true;
  let hash = 0x811c9dc5;
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 0x01000193);
  return ((hash ^ (hash >>> 15)) >>> 0) % divisor === remainder;
}

/** Sums a share's partitions. Whenever they are more than `most`, it leaves half of the share for `later`. */
async function sumShare(manifests: Manifests, smallBytes: number, given: Share, most: number) {
  const held = new Map<string, Partition>();
  const [share, later]: [Share, Share[]] = [{ ...given }, []];
  for await (const { specId, sizes: manifest } of manifests()) {
    const { keys, records, sizes, places, partitionFields: fields } = manifest;
    const own = keys.map((key, place) => {
      if (!isIn(share, key)) return undefined;
      let partition = held.get(specId + key);
      if (!partition) {
        partition = {
          specId,
          key,
          fields,
          files: 0,
          records: 0,
          bytes: 0,
          smallFiles: 0,
          smallBytes: 0,
        };
        held.set(specId + key, partition);
      }
      partition.records += records[place] ?? 0;
      return partition;
    });
    sizes.forEach((size, file) => {
      const partition = own[places[file] ?? 0];
      if (!partition) return;
      partition.files++;
      partition.bytes += size;
      if (size >= smallBytes) return;
      partition.smallFiles++;
      partition.smallBytes += size;
    });
    // Keys with one hash cannot be parted.
    while (held.size > most && share.divisor < 2 ** 32) {
      later.push({ divisor: share.divisor * 2, remainder: share.remainder + share.divisor });
      share.divisor *= 2;
      for (const [name, { key }] of held) if (!isIn(share, key)) held.delete(name);
    }
  }
  return { partitions: held.values(), later };
}

const bySize = (a: Partition, b: Partition) =>
  b.bytes - a.bytes || b.specId - a.specId || (a.key < b.key ? -1 : 1);

/** Exact sums over all partitions. If they are too many to hold, it passes over a share at a time. */
export async function sumPartitions(manifests: Manifests, smallBytes: number, most = HELD_AT_ONCE) {
  const specs = new Map<number, CountedFiles["specs"][number]>();
  const mergeable = { files: 0, bytes: 0 };
  let largest: Partition[] = [];

  function add(partition: Partition): void {
    const { specId, files, records, bytes } = partition;
    const spec = specs.get(specId) ?? {
      specId,
      partitions: 0,
      files: 0,
      records: 0,
      bytes: 0,
      largestBytes: 0,
    };
    specs.set(specId, spec);
    spec.partitions++;
    spec.files += files;
    spec.records += records;
    spec.bytes += bytes;
    spec.largestBytes = Math.max(spec.largestBytes, bytes);
    if (partition.smallFiles > 1) {
      mergeable.files += partition.smallFiles;
      mergeable.bytes += partition.smallBytes;
    }
    const last = largest[LARGEST - 1];
    if (!last || bySize(partition, last) < 0)
      largest = [...largest, partition].sort(bySize).slice(0, LARGEST);
  }

  const shares: Share[] = [{ divisor: 1, remainder: 0 }];
  for (const share of shares) {
    const { partitions, later } = await sumShare(manifests, smallBytes, share, most);
    for (const partition of partitions) add(partition);
    shares.push(...later);
  }
  return { specs: [...specs.values()].sort((a, b) => b.specId - a.specId), largest, mergeable };
}
