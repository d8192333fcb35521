import type { Table } from "../../catalog/table.ts";
import type { HealthFinding } from "../../shapes/health.ts";
import { asComment } from "../../sql/comments.ts";
import { statementOf } from "../../sql/dialects/spark/print.ts";
import { call, options, sparkNameOf, sparkScript } from "../spark-calls.ts";
import { mayDeleteFiles } from "./settings.ts";

function statementsFor(finding: HealthFinding, table: Table, hasOldSpec: boolean): string[] {
  const name = sparkNameOf(table);
  switch (finding.code) {
    // Erasing takes a plan of its own.
    case "dropped_values":
      return [];
    case "small_files": {
      const small = { "min-file-size-bytes": finding.threshold.bytes, "min-input-files": 2 };
      const merge = call(name, "rewrite_data_files", options(small));
      const again = asComment("Again, for what the first call moved into the current spec.");
      return hasOldSpec ? [merge, again, merge] : [merge];
    }
    case "delete_files": {
      const applied = { "delete-file-threshold": 1, "remove-dangling-deletes": "true" };
      return [call(name, "rewrite_data_files", options(applied))];
    }
    case "many_manifests":
      return finding.specIds.map((id) => call(name, "rewrite_manifests", `spec_id => ${id}`));
    case "many_snapshots":
      return [call(name, "expire_snapshots")];
    case "metadata_files_kept": {
      const key = "write.metadata.delete-after-commit.enabled";
      const orphans = [
        asComment("This only lists the files that no version names, with older metadata files."),
        call(name, "remove_orphan_files", "dry_run => true"),
      ];
      const property = statementOf({ op: "property", key, value: "true" }, name);
      return [property, ...(mayDeleteFiles(table.metadata) ? orphans : [])];
    }
    case "old_spec_files":
      return [call(name, "rewrite_data_files", options({ "rewrite-all": "true" }))];
    case "stale_branches":
      return finding.branches.map((branch) =>
        statementOf(
          { op: "ref", change: { op: "drop-ref", type: "branch", name: branch.name } },
          name,
        ),
      );
  }
}

/** By a finding's code, the Spark SQL that mends it. */
export function remediesFor(table: Table, findings: HealthFinding[]): Record<string, string> {
  const hasOldSpec = findings.some(({ code }) => code === "old_spec_files");
  const scripts = findings.flatMap((finding) => {
    const statements = statementsFor(finding, table, hasOldSpec);
    return statements.length ? [[finding.code, sparkScript(table, statements.join("\n"))]] : [];
  });
  return Object.fromEntries(scripts);
}
