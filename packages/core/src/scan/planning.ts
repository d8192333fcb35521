import { type PartitionTerm, projected } from "../expressions/partitions.ts";
import { keyOf, type Predicate, type Term } from "../expressions/predicate.ts";
import {
  type Exclusion,
  exclusionTest,
  isFloating,
  mayMatch,
  type Summary,
  summaryOfValue,
} from "../expressions/prune.ts";
import {
  columnSummarizer,
  ownsItsStatistics,
  partitionSummary,
} from "../expressions/statistics.ts";
import { IndexedManifest } from "../manifests/indexed-manifest.ts";
import type { ManifestEntry, ManifestFile } from "../manifests/model.ts";
import { readingAhead } from "../manifests/read-ahead.ts";
import type { PartitionField, TableMetadata } from "../metadata/model.ts";
import { specById } from "../metadata/specs.ts";
import { conversion } from "../schema/conversion.ts";
import type { Scannable } from "./file-scan.ts";

/** Which term rules something out, and by what. One of these stands for all that it rules out. */
export interface Cause<Subject> {
  term: Term;
  /** The field whose values decide. Without one, the column's own statistics do. */
  partition?: PartitionField;
  type: string;
  summaryOf(subject: Subject): Summary | undefined;
}

/** A file of a manifest that has been read. */
export interface ListedFile {
  manifest: IndexedManifest;
  number: number;
  partition: ManifestEntry["partition"] | undefined;
}

type Candidate<Subject> = Cause<Subject> & {
  wanted: Pick<PartitionTerm, "acceptsNull" | "intervals">;
};

function firstExcluding<Subject>(candidates: Candidate<Subject>[]) {
  if (!candidates.length) return undefined;
  return (subject: Subject): Cause<Subject> | undefined => {
    for (const candidate of candidates) {
      const summary = candidate.summaryOf(subject);
      if (summary && !mayMatch(candidate.wanted, summary)) return candidate;
    }
    return undefined;
  };
}

/** A column's summary in a file, unless the file's statistics may be of other values. */
export function columnCandidate(
  metadata: TableMetadata,
  specId: number,
  term: Term,
): Candidate<ListedFile> | undefined {
  const { field, type } = term;
  if (!field || !ownsItsStatistics(metadata, field)) return undefined;
  const { id } = field.field;
  const isIdentity = ({ transform, sourceIds }: PartitionField) =>
    transform === "identity" && sourceIds[0] === id;
  // An imported file is read with its partition's value, whatever the column holds.
  if (specById(metadata, specId).fields.some(isIdentity)) return undefined;
  const summarize = columnSummarizer(field, type);
  const needsCounts = term.acceptsNull || isFloating(type);
  return {
    term,
    type,
    wanted: term,
    summaryOf: ({ manifest, number }) => summarize(manifest.statisticsOf(number, id, needsCounts)),
  };
}

/** The tests for the manifests and files of one partition spec. */
function testsFor(metadata: TableMetadata, specId: number, predicate: Predicate) {
  const { fields } = specById(metadata, specId);
  let usesPartitions = false;
  const onPartitions = (term: Term) =>
    fields.flatMap((partition, index) => {
      const isOfTerm =
        partition.sourceIds.length === 1 && partition.sourceIds[0] === term.field?.field.id;
      const wanted = isOfTerm && projected(term, partition.transform);
      usesPartitions ||= Boolean(wanted);
      return wanted ? { term, partition, index, type: wanted.type, wanted } : [];
    });
  const ofFiles = (term: Term) =>
    onPartitions(term).map(
      (each): Candidate<ListedFile> => ({
        ...each,
        summaryOf({ partition }) {
          const stored = partition?.get(each.partition.fieldId);
          const value =
            stored &&
            (stored.value === null ? null : conversion(stored.type, each.type)?.(stored.value));
          return value === undefined
            ? undefined
            : summaryOfValue(value === null ? null : keyOf(value));
        },
      }),
    );
  const ofManifests = (term: Term) =>
    onPartitions(term).map(
      (each): Candidate<ManifestFile> => ({
        ...each,
        summaryOf({ partitions }) {
          const stated = partitions?.length === fields.length ? partitions[each.index] : undefined;
          return stated && partitionSummary(each.type, stated);
        },
      }),
    );
  return {
    manifest: exclusionTest(predicate, (term) => firstExcluding(ofManifests(term))),
    partition: exclusionTest(predicate, (term) => firstExcluding(ofFiles(term))),
    // One operand of an OR may fall by the partition, and the other by its bounds.
    file: exclusionTest(predicate, (term) =>
      firstExcluding([columnCandidate(metadata, specId, term) ?? [], ofFiles(term)].flat()),
    ),
    usesPartitions,
  };
}

export type FileVerdict = { level: "partition" | "bounds"; cause: Exclusion<Cause<ListedFile>> };

/** Decides which of a snapshot's data files may hold a row for which a predicate is true. */
export class Planner {
  readonly #table: Scannable;
  readonly #predicate: Predicate;
  readonly #tests = new Map<number, ReturnType<typeof testsFor>>();

  constructor(table: Scannable, predicate: Predicate) {
    this.#table = table;
    this.#predicate = predicate;
  }

  #testsOf({ specId }: ManifestFile) {
    const tests =
      this.#tests.get(specId) ?? testsFor(this.#table.metadata, specId, this.#predicate);
    this.#tests.set(specId, tests);
    return tests;
  }

  /** Why a manifest need not be opened. */
  exclusionOf(listed: ManifestFile): Exclusion<Cause<ManifestFile>> | undefined {
    return this.#testsOf(listed).manifest(listed);
  }

  /** The numbers of a manifest's files that are kept. `skip` is told of the others. */
  async keptIn(
    listed: ManifestFile,
    manifest: IndexedManifest,
    skip?: (file: ListedFile, level: FileVerdict["level"], cause: FileVerdict["cause"]) => void,
  ) {
    const tests = this.#testsOf(listed);
    const partitions = tests.usesPartitions ? await manifest.partitions() : [];
    const excluded = partitions.map((partition) =>
      tests.partition({ manifest, number: 0, partition }),
    );
    // The loop is a builtin's. One in an async function would be compiled again and again.
    return Array.from({ length: manifest.count }, (_, number) => number).filter((number) => {
      const at = manifest.partitionNumberOf(number);
      const file = { manifest, number, partition: partitions[at] };
      const cause = excluded[at] ?? tests.file(file);
      if (cause) skip?.(file, excluded[at] ? "partition" : "bounds", cause);
      return !cause;
    });
  }

  /** The manifests among these that must be opened, each with the promise of its index. */
  opened(manifests: ManifestFile[], signal?: AbortSignal) {
    const kept = manifests.filter((listed) => !this.exclusionOf(listed));
    return readingAhead(kept, (listed) => IndexedManifest.read(this.#table.files, listed), signal);
  }
}
