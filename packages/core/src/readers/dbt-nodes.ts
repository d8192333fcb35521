import { breaksIn, plainText } from "./code.ts";
import { type DbtManifest, type DbtNode, relationsOf } from "./dbt-manifest.ts";
import {
  joined,
  type Reader,
  type Relation,
  readSql,
  readTemplate,
  withoutLines,
} from "./reader.ts";
import type { RelationCall } from "./template.ts";

const rawOf = (node: DbtNode) => plainText(node.raw_code ?? node.raw_sql ?? "").trim();
const compiledOf = (node: DbtNode) => node.compiled_code ?? node.compiled_sql;

/** A test that is declared in YAML has SQL only once it is compiled. */
export const hasSql = (node: DbtNode): boolean =>
  node.language !== "python" && Boolean(compiledOf(node) || (!node.test_metadata && rawOf(node)));

/** The tables of the nodes that a call names, or else what the call itself says. */
export function relationsNamed(call: RelationCall, nodes: DbtNode[]): Relation[] {
  if (nodes.length || call.kind === "this") return nodes.flatMap(relationsOf);
  return [{ parts: [call.name], ...(call.kind === "source" && { source: call.source }) }];
}

function nameOf({ name, version, resource_type: type }: DbtNode): string {
  const versioned = version == null ? name : `${name}.v${version}`;
  return type === "model" ? versioned : `${type}.${versioned}`;
}

/** `onDisk` is the text of the node's file, which counts where the manifest is out of date. */
export function dbtReader(
  manifest: DbtManifest,
  node: DbtNode,
  file: string | null,
  onDisk: string | undefined,
): Reader {
  const [raw, written] = [rawOf(node), plainText(onDisk ?? node.raw_code ?? node.raw_sql ?? "")];
  // dbt trims a file, and keeps only the block of a snapshot.
  const start = raw ? written.indexOf(raw) : 0;
  const isCurrent = node.resource_type === "snapshot" ? start >= 0 : written.trim() === raw;
  const text = isCurrent ? "\n".repeat(breaksIn(written.slice(0, start))) + raw : written;

  const parents = manifest.parentsOf(node);
  const uncalled = new Set(isCurrent ? parents : []);
  function resolve(call: RelationCall): Relation[] {
    const named = call.kind === "this" ? [node] : manifest.named(call);
    const meant = named.filter((each) => parents.includes(each));
    for (const parent of meant) uncalled.delete(parent);
    return relationsNamed(call, meant.length ? meant : named);
  }
  const own = readTemplate(text, resolve, manifest.dialect);
  // What a macro or a variable refers to shows only among the node's parents.
  const hidden = [...uncalled].flatMap(relationsOf).map((each) => ({ ...each, line: null }));
  for (const { tables } of own.statements) tables.push(...hidden);

  const compiled = (isCurrent && compiledOf(node)) || "";
  const isInYaml = /\.ya?ml$/i.test(file ?? "");
  return {
    identity: { kind: "dbt-model", name: nameOf(node), file },
    ...joined([
      isInYaml ? withoutLines(own) : own,
      withoutLines(readSql(compiled, manifest.dialect)),
    ]),
  };
}
