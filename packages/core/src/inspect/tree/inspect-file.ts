import { readManifest } from "../../manifests/manifest.ts";
import type { ManifestEntry, ManifestFile } from "../../manifests/model.ts";
import { findSnapshot } from "../../metadata/snapshots.ts";
import { deleteIndexOf, isDeletionVector } from "../../scan/applicable-deletes.ts";
import { eraOf } from "../../scan/era.ts";
import { scanFile } from "../../scan/file-scan.ts";
import type { InspectionOf } from "../../shapes/inspection.ts";
import { columnFacts, flatColumns, partitionValues } from "./column-facts.ts";
import { groupKeyOf } from "./groups.ts";
import { attempt, checked, fileHealth, fileNode, type Listing, manifestNode } from "./nodes.ts";
import { namedValue, rawOf } from "./raw.ts";

const FIRST_DELETES = 20;

async function deletesOf(listing: Listing, data: ManifestEntry) {
  const applying = await deleteIndexOf(listing.table, listing.snapshot, listing.manifests)(data);
  const first = applying
    .slice(0, FIRST_DELETES)
    .map(({ manifest, entry }) => fileNode(listing, manifest, entry));
  return { first, count: applying.length };
}

/** A data or delete file under today's schema. Of the file itself, only the footer is read. */
export async function inspectFile(
  listing: Listing,
  manifest: ManifestFile,
  entry: ManifestEntry,
): Promise<InspectionOf<"file">> {
  const { table } = listing;
  const { metadata } = table;
  const isData = entry.content === "data";
  const fields = isData ? metadata.schema.fields : [];
  const [node, scan, deletes, holder, { avroSchema }] = await Promise.all([
    checked(listing, fileNode(listing, manifest, entry)),
    isDeletionVector(entry) ? undefined : attempt(() => scanFile(table, entry, fields)),
    isData && entry.status !== "deleted" ? attempt(() => deletesOf(listing, entry)) : undefined,
    manifestNode(listing, manifest, { group: groupKeyOf(listing, manifest), withFiles: true }),
    readManifest(table.files, manifest),
  ]);
  const notPreviewable = scan?.problem?.code === "format_not_previewable" ? scan.problem : null;
  const damage = notPreviewable ? null : scan?.problem;
  const read = isData ? scan?.value : undefined;
  const footer = read && { columns: flatColumns(read.columns), origins: read.origins };
  const retained = findSnapshot(metadata, listing.snapshot?.id ?? null);
  return {
    kind: "file",
    node: damage ? { ...node, ...fileHealth(listing, node, damage) } : node,
    manifest: holder,
    addedBy: {
      // A deleted entry names the snapshot that deleted it.
      snapshotId: entry.status === "deleted" ? null : entry.snapshotId,
      sequenceNumber: entry.sequenceNumber,
    },
    schemaId: read ? eraOf(metadata, entry, read.columns) : null,
    partition: partitionValues(metadata, entry),
    columns: columnFacts(metadata, entry, footer),
    stored: read && footer ? { by: read.identifiedBy, columns: footer.columns } : null,
    notPreviewable,
    rowsAt: (read && node.state !== "removed" && retained?.id) || null,
    equalityIds: entry.equalityIds,
    referencedFile: entry.referencedFile,
    deletes: deletes?.problem
      ? { first: [], count: null, problem: deletes.problem }
      : { first: [], count: 0, ...deletes?.value, problem: null },
    raw: rawOf(namedValue(avroSchema, entry.details().record)),
  };
}
