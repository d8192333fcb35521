import { type Filter, termsOf } from "../expressions/predicate.ts";
import type { Exclusion } from "../expressions/prune.ts";
import { IndexedManifest } from "../manifests/indexed-manifest.ts";
import { liveManifests } from "../manifests/live-files.ts";
import { readManifestList, shortfallOf } from "../manifests/manifest-list.ts";
import type { ManifestFile } from "../manifests/model.ts";
import type { Snapshot } from "../metadata/model.ts";
import type { Scan } from "../shapes/scan.ts";
import type { Scannable } from "./file-scan.ts";
import { type Cause, columnCandidate, type ListedFile, Planner } from "./planning.ts";
import { rangeOf, reasonOf } from "./reasons.ts";

const SHOWN = { kept: 100, examples: 20 };

type Group = Scan["skipped"][number];

function rangeFrom<Subject>(cause: Exclusion<Cause<Subject>>, subject: Subject) {
  const summary = cause === "never" ? undefined : cause.summaryOf(subject);
  return cause === "never" || !summary ? null : rangeOf(cause.type, summary);
}

/** What planning keeps of a snapshot's data manifests and files, and why it skips the others. */
export async function funnelOf(
  table: Scannable,
  snapshot: Snapshot | undefined,
  { predicate }: Filter,
  signal?: AbortSignal,
): Promise<Omit<Scan, "snapshotId" | "schemaId">> {
  const listed = await readManifestList(table.files, snapshot);
  const data = listed.filter(({ content }) => content === "data");
  const planner = new Planner(table, predicate);
  const manifests = { total: data.length, matched: data.length };
  const files = { total: 0, matched: 0, inManifests: 0, inPartitions: 0 };
  const scan = { manifests, files, records: 0, bytes: 0, notices: shortfallOf(snapshot, listed) };
  const kept: Scan["kept"] = [];
  const groups = new Map<string, Group>();
  const groupsByCause = new Map<unknown, Group>();

  function groupOf<Subject>(level: Group["level"], cause: Exclusion<Cause<Subject>>): Group {
    const known = groupsByCause.get(cause);
    if (known?.level === level) return known;
    const reason = reasonOf(cause);
    const key = JSON.stringify([level, reason]);
    const group = groups.get(key) ?? { level, reason, count: 0, files: 0, examples: [] };
    groups.set(key, group);
    groupsByCause.set(cause, group);
    return group;
  }

  for (const manifest of data) {
    const cause = planner.exclusionOf(manifest);
    if (!cause) continue;
    const { added, existing } = manifest.files;
    // Format v1 need not count them.
    const count =
      added === null || existing === null
        ? (await IndexedManifest.read(table.files, manifest)).count
        : added + existing;
    const group = groupOf("manifest", cause);
    if (group.count++ < SHOWN.examples)
      group.examples.push({ path: manifest.path, range: rangeFrom(cause, manifest) });
    group.files += count;
    files.total += count;
    manifests.matched--;
  }

  async function addKept(manifest: ManifestFile, indexed: IndexedManifest, numbers: number[]) {
    const terms = [
      ...new Map(termsOf(predicate).map((term) => [term.field?.field.id, term])).values(),
    ];
    // With every count, since a range says whether there are nulls.
    const columns = terms.flatMap(
      (term) =>
        columnCandidate(table.metadata, manifest.specId, { ...term, acceptsNull: true }) ?? [],
    );
    for (const [at, { path, records, bytes }] of (await indexed.entriesAt(numbers)).entries()) {
      const file = { manifest: indexed, number: numbers[at] ?? 0, partition: undefined };
      const ranges = columns.flatMap((column) => {
        const range = rangeFrom(column, file);
        return range ? { fieldId: column.term.field?.field.id ?? 0, range } : [];
      });
      kept.push({ path, manifest: manifest.path, records, bytes, ranges });
    }
  }

  for await (const { manifest, reading } of planner.opened(liveManifests(listed, "data"), signal)) {
    const indexed = await reading;
    const examples: { example: Group["examples"][number]; file: ListedFile }[] = [];
    let outsidePartitions = 0;
    const numbers = await planner.keptIn(manifest, indexed, (file, level, cause) => {
      const group = groupOf("file", cause);
      if (level === "partition") outsidePartitions++;
      group.files++;
      if (group.count++ >= SHOWN.examples) return;
      const example = { path: "", range: rangeFrom(cause, file) };
      group.examples.push(example);
      examples.push({ example, file });
    });
    const named = await indexed.entriesAt(examples.map(({ file }) => file.number));
    for (const [at, { example }] of examples.entries()) example.path = named[at]?.path ?? "";
    if (kept.length < SHOWN.kept)
      await addKept(manifest, indexed, numbers.slice(0, SHOWN.kept - kept.length));
    files.total += indexed.count;
    files.inManifests += indexed.count;
    files.inPartitions += indexed.count - outsidePartitions;
    files.matched += numbers.length;
    for (const number of numbers) {
      scan.records += indexed.recordsOf(number);
      scan.bytes += indexed.bytesOf(number);
    }
  }
  return { ...scan, skipped: [...groups.values()], kept };
}
