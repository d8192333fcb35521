import { z } from "zod";
import { differenceShape } from "./difference.ts";
import { problemShape } from "./problem.ts";
import { snapshotIdShape } from "./schema.ts";

/** Null is unknown. */
const count = z.number().nullable();

/** What the commit on view did with a file. */
const state = z.enum(["added", "reused", "removed"]);
export type NodeState = z.infer<typeof state>;

const stored = {
  /** As the table's metadata records it. */
  path: z.string(),
  /** Why the file cannot be read. */
  problem: problemShape.nullable(),
  /** The file is gone, and the table no longer needs it. */
  expired: z.boolean(),
};

export const metadataNodeShape = z
  .object({
    ...stored,
    schemaId: z.int().nullable(),
    /** Against the version before, if that is retained. */
    differences: z.array(differenceShape),
  })
  .meta({ id: "MetadataNode" });
export type MetadataNode = z.infer<typeof metadataNodeShape>;

export const listNodeShape = z
  .object({
    ...stored,
    state,
    /** Format v1 may name the manifests in the metadata file; `path` is then only a key. */
    inline: z.boolean(),
    snapshotId: snapshotIdShape,
    sequenceNumber: z.number(),
    manifests: count,
  })
  .meta({ id: "ListNode" });
export type ListNode = z.infer<typeof listNodeShape>;

export const fileNodeShape = z
  .object({
    ...stored,
    state,
    manifest: z.string(),
    /** Tells apart the deletion vectors of one Puffin file. */
    offset: z.number().nullable(),
    content: z.enum(["data", "position-deletes", "equality-deletes"]),
    format: z.string(),
    records: z.number(),
    bytes: z.number(),
  })
  .meta({ id: "FileNode" });
export type FileNode = z.infer<typeof fileNodeShape>;

export const manifestNodeShape = z
  .object({
    ...stored,
    state,
    content: z.enum(["data", "deletes"]),
    /** The table's schema when the manifest was written. Null if its header does not say. */
    schemaId: z.int().nullable(),
    /** The key of its group in the tree. */
    group: z.string(),
    liveFiles: count,
    liveRecords: count,
    /** Its first files, and the count and size of them all. Null if it was not read. */
    listed: z
      .object({ first: z.array(fileNodeShape), count: z.number(), bytes: z.number() })
      .nullable(),
  })
  .meta({ id: "ManifestNode" });
export type ManifestNode = z.infer<typeof manifestNodeShape>;

const tallyShape = z.object({
  metadataFiles: count,
  manifestLists: count,
  manifests: count,
  dataFiles: count,
  deleteFiles: count,
});
export type Tally = z.infer<typeof tallyShape>;

const stepShape = z.object({
  metadata: metadataNodeShape,
  list: listNodeShape.nullable(),
  /** The snapshot that the commit started from, if it is still known. */
  baseSnapshotId: snapshotIdShape.nullable(),
});

export const treeShape = z
  .object({
    ...stepShape.shape,
    /** False for a snapshot whose own version is gone: `metadata` then only retains it. */
    isCommit: z.boolean(),
    /** The first manifests of each group, added ones first, and how many the group has. */
    groups: z.array(
      z.object({
        key: z.string(),
        state,
        /** The schema of the commits that wrote its manifests, if they share a known one. */
        schemaId: z.int().nullable(),
        count: z.number(),
        manifests: z.array(manifestNodeShape),
      }),
    ),
    added: tallyShape,
    reused: tallyShape,
    removed: tallyShape,
    /** Newest first. */
    earlier: z.array(stepShape),
    notices: z.array(problemShape),
  })
  .meta({ id: "Tree" });
export type Tree = z.infer<typeof treeShape>;

const next = z.string().nullable();

export const manifestPageShape = z.object({ manifests: z.array(manifestNodeShape), next });
export type ManifestPage = z.infer<typeof manifestPageShape>;

export const filePageShape = z.object({ files: z.array(fileNodeShape), next });
export type FilePage = z.infer<typeof filePageShape>;

export const fileSearchShape = z.object({
  matches: z.array(
    z.object({
      kind: z.enum(["metadata", "list", "manifest", "file"]),
      path: z.string(),
      manifest: z.string().nullable(),
      offset: z.number().nullable(),
    }),
  ),
  /** Whether matches were left out of this reply. */
  truncated: z.boolean(),
  /** How many of the snapshot's manifests have been looked into so far. */
  searched: z.number(),
  manifests: z.number(),
  unreadable: z.array(problemShape),
  next,
});
export type FileSearch = z.infer<typeof fileSearchShape>;
