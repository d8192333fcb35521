import { childrenOf, endsInProse, fieldsById, sqlPath, typeLabel } from "@bergscope/core/pure";
import type { Schema, SqlDialect } from "@bergscope/core/shapes";
import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";

/** The names that completion offers. A script may use those of any of the schemas. */
export interface Vocabulary {
  table?: string;
  schemas: readonly Schema[];
}

const COMMON = `ALTER TABLE,FIRST,AFTER,COMMENT,NOT NULL,INSERT INTO,VALUES,SELECT,FROM,LIMIT,CREATE TABLE,NULL,
  bigint,double,decimal,boolean,date,timestamp,array,map,time`;

const WORDS: Record<SqlDialect, string> = {
  spark: `ADD COLUMN,DROP COLUMN,RENAME COLUMN,ALTER COLUMN,TYPE,DEFAULT,SET NOT NULL,DROP NOT NULL,SET DEFAULT,
    DROP DEFAULT,SET IDENTIFIER FIELDS,DROP IDENTIFIER FIELDS,VERSION AS OF,TIMESTAMP AS OF,USING iceberg,
    PARTITIONED BY,TBLPROPERTIES,string,int,float,timestamp_ntz,binary,struct,uuid,variant`,
  trino: `ADD COLUMN,DROP COLUMN,RENAME COLUMN,ALTER COLUMN,SET DATA TYPE,DROP NOT NULL,SET PROPERTIES,COMMENT ON,
    FOR VERSION AS OF,partitioning,sorted_by,format_version,extra_properties,varchar,integer,real,varbinary,row,uuid`,
  flink: `ADD,DROP,RENAME,MODIFY,SET,RESET,PRIMARY KEY,NOT ENFORCED,PARTITIONED BY,string,int,float,timestamp_ltz,
    bytes,row`,
};

const BEING_TYPED = /(?:`[^`]*`|[\p{L}\p{N}_.])*(?:`[^`]*)?$/u;

function columnsOf(schemas: readonly Schema[], dialect: SqlDialect): Completion[] {
  const byPath = new Map<string, Completion>();
  for (const schema of schemas) {
    for (const { field, path } of fieldsById(schema).values()) {
      const label = path.join(".");
      const boost = childrenOf(field.type).length ? 1 : 2;
      const detail = `#${field.id} ${typeLabel(field.type)}`;
      const apply = sqlPath(path, dialect);
      byPath.set(apply, { label, apply, detail, boost });
    }
  }
  return [...byPath.values()];
}

export function complete(
  { state, pos, explicit }: CompletionContext,
  { table, schemas }: Vocabulary,
  dialect: SqlDialect = "spark",
): CompletionResult | null {
  const written = state.sliceDoc(Math.max(state.doc.lineAt(pos).from, pos - 300), pos);
  const line = dialect === "trino" ? written.replaceAll('"', "`") : written;
  // An odd backtick opens a name; with an even number, the last one has closed it.
  const isOpen = line.split("`").length % 2 === 0;
  const typed = (isOpen ? BEING_TYPED : /(?:`[^`]*`|[\p{L}\p{N}_.])*$/u).exec(line)?.[0] ?? "";
  if ((!typed && !explicit) || /^\d/.test(typed) || endsInProse(state.sliceDoc(0, pos), dialect))
    return null;

  const wanted = typed.replaceAll("`", "").toLowerCase();
  const before = line.slice(0, line.length - typed.length);
  const tables = table === undefined ? [] : [{ label: table, apply: sqlPath([table], dialect) }];
  const words = `${COMMON},${WORDS[dialect]}`.split(/,\s*/).map((label) => ({ label }));
  const candidates: Completion[] = /\b(?:table|into|from)\s+$/i.test(before)
    ? tables
    : [...columnsOf(schemas, dialect), ...words];
  const options = candidates.filter(({ label }) =>
    `.${label.toLowerCase()}`.includes(`.${wanted}`),
  );
  // With a finished word the list would only take the Enter that was meant as a new line.
  const isFinished = options.some(
    ({ label, apply = label }) =>
      `${apply}`.toLowerCase() === written.slice(before.length).toLowerCase(),
  );
  return isFinished && !explicit ? null : { from: pos - typed.length, options, filter: false };
}
