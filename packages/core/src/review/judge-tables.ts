import { folderTable } from "../catalog/folder/table.ts";
import { fits, fullName, partsOf } from "../catalog/names.ts";
import { openTable, type Table } from "../catalog/table.ts";
import { isWritePath, newTableMetadata, type TableDefinition } from "../changes/create.ts";
import { breaking, safe } from "../changes/result.ts";
import type { TableMetadata } from "../metadata/model.ts";
import { currentSnapshot, totalsOf } from "../metadata/snapshots.ts";
import { BergscopeError, fail, hasCode, problem, problemOf } from "../problems/problem.ts";
import { pathLabel } from "../schema/walk.ts";
import type { Problem } from "../shapes/problem.ts";
import type { ReviewFinding } from "../shapes/review.ts";
import type { TableEntry } from "../shapes/table.ts";
import type { StatementOf } from "../sql/ast.ts";
import type { CommandOf } from "../sql/commands.ts";
import { tableDefinitionOf } from "../sql/definition.ts";
import { Cache } from "../storage/cache.ts";
import { MemoryStorage } from "../storage/memory.ts";
import {
  concern,
  failToFind,
  findTable,
  type StatementContext,
  stateOf,
  unjudged,
  where,
} from "./context.ts";
import { lineOf } from "./entries.ts";
import { asInEngine } from "./judge-changes.ts";
import { followExports } from "./judge-rows.ts";
import type { ReviewedTable } from "./reviewed-table.ts";

export const countText = (count: number | null): string => count?.toLocaleString("en-US") ?? "?";

/** Whether nothing outside the script can know of a table. */
const isOwn = (table: ReviewedTable) => table.isCreated && !table.origin;

/** What a statement that drops or replaces a table takes away. */
function lossOf(context: StatementContext, table: ReviewedTable, cause: Problem): ReviewFinding {
  if (table.isCreated) return safe(problem("own_table", { table: fullName(table.namesake.entry) }));
  const { metadata } = table.latest ?? stateOf(context, table);
  const { records, dataFiles, bytes } = totalsOf(currentSnapshot(metadata));
  const size = { rows: countText(records), files: countText(dataFiles), size: countText(bytes) };
  const details = [
    problem("table_size", { ...size, snapshots: countText(metadata.snapshots.length) }),
  ];
  if (table.writtenAt !== undefined)
    details.push(problem("rows_changed_before", where(context, table.writtenAt)));
  return { ...breaking(cause), losesData: true, details };
}

/** Tells the statement that took a name from one table that another now gets it. */
async function noteReturn({ tables, statements, index }: StatementContext, name: string[]) {
  const { gone } = await tables.lookUp(name, { isNew: true });
  const finding = statements[gone?.index ?? -1]?.findings.find(
    ({ verdict }) => verdict === "breaking",
  );
  if (!gone || !finding) return;
  const returns = problem("table_name_returns", { where: lineOf(statements, index, gone.index) });
  finding.details = [...(finding.details ?? []), returns];
}

export async function judgeDrop(context: StatementContext, command: CommandOf<"drop-table">) {
  const table = await findTable(context, command.table, command.ifPresent);
  if (!table) return;
  const params = { table: fullName(table.namesake.entry) };
  const isKept = table.current?.metadata.properties["gc.enabled"]?.toLowerCase() === "false";
  if (command.purges && isKept && context.dialect === "spark") fail("purge_disabled", params);
  context.tables.drop(table, context.index);
  const cause = problem(command.purges ? "table_purged" : "table_dropped", params);
  context.reviewed.findings.push(lossOf(context, table, cause));
}

export async function judgeRename(context: StatementContext, command: CommandOf<"rename-table">) {
  const { tables, reviewed, index } = context;
  const table = await findTable(context, command.table, command.ifPresent);
  if (!table) return;
  const { entry } = table.namesake;
  const from = context.namespace.qualify(command.table);
  const [place, name = ""] = [command.to.slice(0, -1), command.to.at(-1)];
  const catalogs = [entry.catalog, from.length > 2 ? from[0] : undefined].map((each) =>
    each?.toLowerCase(),
  );
  const namesCatalog = place.length > 1 && catalogs.includes(place[0]?.toLowerCase());
  const params = { table: fullName(entry), to: pathLabel(command.to) };
  const { namespaces } = await tables.openPlaces();
  const isElsewhere = namespaces.some(
    ([catalog = ""]) => place.length > 1 && fits(place.slice(0, 1), [catalog]),
  );
  if (isElsewhere && !namesCatalog) fail("rename_across_catalogs", params);
  const misread = context.namespace.misreadCatalog(place, catalogs);
  if (misread) throw new BergscopeError(misread);
  const given = place.slice(namesCatalog ? 1 : 0);
  // A name without a namespace, or with the one that the statement gave the table, stays in place.
  const stays =
    fits([...given, name], [...from.slice(0, -1), name]) ||
    fits([...given, name], partsOf({ ...entry, name }));
  const renamed = { ...entry, namespace: stays ? entry.namespace : given, name };
  // Iceberg's JDBC catalog, and the reference REST catalog over it, take this.
  if (stays && name === entry.name && context.dialect === "spark")
    return void reviewed.findings.push(safe(problem("no_change", {})));
  const unseen = problem("destination_unseen", { namespace: pathLabel(given) });
  const doubt = !stays && context.namespace.doubtAbout(entry.catalog || undefined, given, unseen);
  if (doubt && doubt.verdict === "refused") return void reviewed.findings.push(doubt);
  const { table: holder } = await tables.lookUp(partsOf(renamed), { isNew: true });
  if (holder && (holder !== table || name === entry.name))
    fail("table_name_taken", { table: fullName(holder.namesake.entry) });
  await noteReturn(context, partsOf(renamed));
  tables.rename(table, renamed, index);
  reviewed.findings.push(
    isOwn(table)
      ? safe(problem("own_table", params))
      : breaking(problem("table_renamed", { ...params, to: fullName(renamed) })),
    ...(doubt ? [doubt] : []),
  );
}

/** A replaced table keeps its properties and its format, which cannot go back. */
function withInherited(definition: TableDefinition, old: TableMetadata | undefined) {
  if (!old) return definition;
  const kept = Object.entries(old.properties).filter(([key]) => !isWritePath(key));
  const version = definition.properties["format-version"] ?? `${old.formatVersion}`;
  if (Number(version) < old.formatVersion)
    fail("format_downgrade", { formatVersion: old.formatVersion });
  const properties = { ...Object.fromEntries(kept), ...definition.properties };
  return { ...definition, properties: { ...properties, "format-version": version } };
}

/** A new table in memory, with what there is to say of it. None if it is no Iceberg table. */
async function declare(
  statement: StatementOf<"create">,
  entry: TableEntry,
  now: number,
  replaced?: TableMetadata,
) {
  // Nothing is stored, so it does not matter where that would be.
  const properties = statement.properties.filter(([key]) => !isWritePath(key));
  try {
    const definition = tableDefinitionOf({ ...statement, location: undefined, properties }, now);
    const folder = "/review";
    const metadata = newTableMetadata(withInherited(definition, replaced), folder, now);
    const pointer = { file: folder, metadata, readOnlyReason: null, notices: [] };
    const handle = folderTable(
      { entry, folder, storage: new MemoryStorage(), cache: new Cache(), allowed: [] },
      null,
    );
    const base: Table = await openTable({ ...handle, current: async () => pointer });
    const notes = definition.notices.filter(({ code }) => code !== "option_left_out");
    return { base, findings: notes.map((note) => asInEngine<ReviewFinding>(safe(note))) };
  } catch (error) {
    if (hasCode(error, "provider_unsupported")) return undefined;
    throw error;
  }
}

/** What Spark finds in a definition before it looks whether the table exists. */
const FOUND_FIRST = new Set(["name_taken", "name_case_clash", "column_not_found", "engine_cannot"]);

async function faultsOfUnused({ parsed, dialect, now }: StatementContext, entry: TableEntry) {
  if (parsed?.kind !== "create" || dialect !== "spark") return [];
  const findings = await declare(parsed, entry, now).then(
    (declared) => declared?.findings ?? [],
    (error): ReviewFinding[] => [{ verdict: "refused", ...problemOf(error) }],
  );
  return findings.filter(({ code }) => FOUND_FIRST.has(code));
}

export async function judgeCreate(context: StatementContext, command: CommandOf<"create-table">) {
  const { tables, reviewed, parsed, index } = context;
  const written = context.namespace.qualify(command.table);
  const lookup = await tables.lookUp(written, { isNew: command.verb === "create" });
  const old = lookup.table;
  if (old) concern(context, old, lookup.notes);
  else if (command.verb === "replace") failToFind(context, command.table, lookup);
  const entry = { ...(old?.namesake.entry ?? (await tables.entryFor(written))) };
  const params = { table: fullName(entry) };
  if (old && command.verb === "create") {
    if (!command.ifAbsent) fail("table_name_taken", params);
    const faults = await faultsOfUnused(context, entry);
    reviewed.findings.push(...(faults.length ? faults : [safe(problem("table_kept", params))]));
    return;
  }

  const declared =
    parsed?.kind === "create"
      ? await declare(parsed, entry, context.now, old?.current?.metadata)
      : undefined;
  const refusals = declared?.findings.filter(({ verdict }) => verdict === "refused") ?? [];
  if (refusals.length) return void reviewed.findings.push(...refusals);
  const loss = old && lossOf(context, old, problem("table_replaced", params));
  if (old) tables.drop(old, index);
  else await noteReturn(context, written);
  const namesake = old?.namesake ?? { isManaged: false };
  const table = tables.add({ ...namesake, entry }, old?.origin);
  concern(context, table);
  if (old) table.replacedAt = index;
  const doubt =
    lookup.unread.length && problem("source_unreachable", { written: pathLabel(written) });
  // With IF NOT EXISTS, a table that could not be seen would keep its own columns.
  if (declared && !(doubt && command.ifAbsent)) table.start(declared.base);
  else table.unknownAfter = index;
  if (command.isFilled) await followExports(context, table);
  reviewed.findings.push(
    ...(loss ? [loss] : []),
    ...(doubt ? [unjudged(doubt, ...lookup.unread)] : []),
    ...(declared ? declared.findings : [unjudged(problem("table_unjudged", params))]),
    ...(declared && !loss && !doubt ? [safe(problem("table_created", params))] : []),
  );
}
