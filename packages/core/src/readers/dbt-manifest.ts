import { z } from "zod";
import { decoding, fail } from "../problems/problem.ts";
import type { SqlDialect } from "../shapes/change.ts";
import { codeOf } from "./code.ts";
import { dialectOf, type Relation } from "./reader.ts";
import type { RelationCall } from "./template.ts";

const text = z.string().nullish();
const nodeShape = z.object({
  name: z.string(),
  resource_type: text,
  package_name: text,
  source_name: text,
  version: z.union([z.string(), z.number()]).nullish(),
  language: text,
  original_file_path: text,
  relation_name: text,
  database: text,
  schema: text,
  alias: text,
  identifier: text,
  config: z.object({ materialized: text }).nullish(),
  depends_on: z.object({ nodes: z.array(z.string()).nullish() }).nullish(),
  test_metadata: z.unknown().optional(),
  raw_code: text,
  compiled_code: text,
  // As they were called before dbt 1.3.
  raw_sql: text,
  compiled_sql: text,
});
const nodesShape = z.record(z.string(), nodeShape);
const manifestShape = z.object({
  metadata: z.object({ project_name: text, adapter_type: text }).nullish(),
  nodes: nodesShape,
  sources: nodesShape.nullish(),
});
/** Web apps and browser extensions have a `manifest.json` too. */
const dbtLike = z.union([
  z.object({ metadata: z.object({ dbt_schema_version: z.string().includes("manifest") }) }),
  z.object({ nodes: z.object({}), sources: z.object({}) }),
]);

export type DbtNode = z.infer<typeof nodeShape> & { id: string };

const keyOf = (source: string | null | undefined, name: string) =>
  JSON.stringify([source ?? null, name]);

/** The table of a node. An ephemeral model has none. */
export function relationsOf(node: DbtNode): Relation[] {
  if (node.config?.materialized === "ephemeral") return [];
  const [name, ...rest] = codeOf(node.relation_name ?? "", "trino").statements[0]?.pieces ?? [];
  if (name?.parts.length && !rest.length) return [{ parts: name.parts.map((part) => part.name) }];
  const qualifiers = [node.database, node.schema].flatMap((part) => part || []);
  return [{ parts: [...qualifiers, node.identifier ?? node.alias ?? node.name] }];
}

export class DbtManifest {
  readonly project: string | undefined;
  readonly dialect: SqlDialect | undefined;
  readonly nodes: DbtNode[];
  readonly #byId = new Map<string, DbtNode>();
  readonly #byName = new Map<string, DbtNode[]>();

  constructor({ metadata, nodes, sources }: z.infer<typeof manifestShape>) {
    this.project = metadata?.project_name ?? undefined;
    this.dialect = dialectOf(metadata?.adapter_type);
    for (const [id, given] of Object.entries({ ...sources, ...nodes })) {
      const node = { ...given, id, resource_type: given.resource_type ?? id.split(".")[0] };
      const key = keyOf(node.source_name, node.name);
      this.#byId.set(id, node);
      if (node.resource_type !== "test")
        this.#byName.set(key, [...(this.#byName.get(key) ?? []), node]);
    }
    // dbt writes them in the order in which it happened to find their files.
    this.nodes = Object.keys(nodes)
      .sort()
      .flatMap((id) => this.#byId.get(id) ?? []);
  }

  parentsOf(node: DbtNode): DbtNode[] {
    return (node.depends_on?.nodes ?? []).flatMap((id) => this.#byId.get(id) ?? []);
  }

  /** Packages and versions may share a name. */
  named(call: RelationCall): DbtNode[] {
    if (call.kind === "this") return [];
    return this.#byName.get(keyOf(call.kind === "source" ? call.source : null, call.name)) ?? [];
  }
}

/** Undefined for JSON that is something else. */
export async function parseManifest(json: string, file: string): Promise<DbtManifest | undefined> {
  const document: unknown = await decoding(file, () => JSON.parse(json));
  if (!dbtLike.safeParse(document).success) return undefined;
  const { data, error } = manifestShape.safeParse(document);
  if (data) return new DbtManifest(data);
  const [issue] = error.issues;
  return fail("file_corrupt", { file, cause: `${issue?.path.join(".")}: ${issue?.message}` });
}
