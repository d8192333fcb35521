import { refNamed } from "../changes/refs.ts";
import type { TableMetadata } from "../metadata/model.ts";
import { mainAncestry } from "../metadata/snapshots.ts";
import { fail } from "../problems/problem.ts";
import { parseTimestamp } from "../schema/temporal.ts";
import { pathLabel } from "../schema/walk.ts";
import type { Change } from "../shapes/change.ts";
import type { Path, StatementOf } from "./ast.ts";
import { calledName } from "./script.ts";
import { settingCurrentSnapshot } from "./table-actions.ts";

type Call = StatementOf<"call">;
type Values = (string | undefined)[];

interface Procedure {
  op: Change["op"];
  /** Those after the table. */
  parameters: string[];
  /** Undefined if the arguments do not fit. */
  change(values: Values, metadata: TableMetadata): Change | undefined;
}

const isId = (text: string | undefined): text is string => /^-?\d+$/.test(text ?? "");

/** As in Iceberg Java: the newest ancestor that is older than the time. */
function snapshotBefore(metadata: TableMetadata, time: string): string {
  const micros = parseTimestamp(time, 6) ?? fail("time_invalid", { time });
  const found = mainAncestry(metadata).find(({ timestampMs }) => timestampMs < micros / 1000n);
  return found?.id ?? fail("no_snapshot_at_time", { time });
}

/** The last two are Bergscope's own, as Spark has no way to do what they do. */
const PROCEDURES: Record<string, Procedure> = {
  rollback_to_snapshot: {
    op: "rollback",
    parameters: ["snapshot_id"],
    change: ([id]) => (isId(id) ? { op: "rollback", snapshotId: id } : undefined),
  },
  rollback_to_timestamp: {
    op: "rollback",
    parameters: ["timestamp"],
    change: ([time], metadata) =>
      time ? { op: "rollback", snapshotId: snapshotBefore(metadata, time) } : undefined,
  },
  set_current_snapshot: {
    op: "replace-ref",
    parameters: ["snapshot_id", "ref"],
    change([id, ref], metadata) {
      const snapshotId = id === undefined && ref ? refNamed(metadata, ref).snapshotId : id;
      return isId(snapshotId) && !(id && ref)
        ? settingCurrentSnapshot(metadata, snapshotId)
        : undefined;
    },
  },
  fast_forward: {
    op: "fast-forward",
    parameters: ["branch", "to"],
    change: ([branch, to]) => (branch && to ? { op: "fast-forward", branch, to } : undefined),
  },
  restore_schema: {
    op: "restore",
    parameters: ["schema_id"],
    change: ([id]) => (isId(id) ? { op: "restore", schemaId: Number(id) } : undefined),
  },
  undrop_column: {
    op: "undrop",
    parameters: ["field_id", "name"],
    change: ([id, name]) =>
      isId(id)
        ? { op: "undrop", fieldId: Number(id), ...(name !== undefined && { name }) }
        : undefined,
  },
};

function procedureOf({ procedure }: Call): Procedure | undefined {
  const name = procedure.at(-1)?.toLowerCase() ?? "";
  return Object.hasOwn(PROCEDURES, name) ? PROCEDURES[name] : undefined;
}

const argumentOf = ({ args }: Call, parameter: string, index: number) =>
  (
    args.find((arg) => arg.name?.toLowerCase() === parameter) ??
    (args[index]?.name ? undefined : args[index])
  )?.value;

export const calledOp = (call: Call): string => procedureOf(call)?.op ?? "call";

export function calledTable(call: Call): Path | undefined {
  const written = procedureOf(call) && argumentOf(call, "table", 0);
  return written === undefined ? undefined : calledName(call.procedure, written);
}

export function calledChange(call: Call, metadata: TableMetadata): Change {
  const procedure = pathLabel(call.procedure);
  const definition = procedureOf(call) ?? fail("procedure_unknown", { procedure });
  const parameters = ["table", ...definition.parameters];
  const [table, ...values] = parameters.map((each, at) => argumentOf(call, each, at));
  const isWhole =
    [table, ...values].filter((value) => value !== undefined).length === call.args.length;
  const change = table !== undefined && isWhole ? definition.change(values, metadata) : undefined;
  return change ?? fail("procedure_arguments", { procedure, parameters: parameters.join(", ") });
}
