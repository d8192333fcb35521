import {
  childrenOf,
  endsInProse,
  fieldsById,
  sparkName,
  sparkPath,
  typeLabel,
} from "@bergscope/core/pure";
import type { Schema } from "@bergscope/core/shapes";
import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";

/** The names that completion offers. A script may use those of any of the schemas. */
export interface Vocabulary {
  table?: string;
  schemas: readonly Schema[];
}

const KEYWORDS = `ALTER TABLE,ADD COLUMN,DROP COLUMN,RENAME COLUMN,ALTER COLUMN,TYPE,FIRST,AFTER,
  COMMENT,DEFAULT,NOT NULL,SET NOT NULL,DROP NOT NULL,SET DEFAULT,DROP DEFAULT,SET IDENTIFIER FIELDS,
  DROP IDENTIFIER FIELDS,INSERT INTO,VALUES,SELECT,FROM,VERSION AS OF,TIMESTAMP AS OF,LIMIT,
  CREATE TABLE,USING iceberg,PARTITIONED BY,TBLPROPERTIES,NULL`.split(/,\s*/);

const TYPES = `string bigint int double float decimal boolean date timestamp timestamp_ntz binary
  struct array map uuid time variant`.split(/\s+/);

const BEING_TYPED = /(?:`[^`]*`|[\p{L}\p{N}_.])*(?:`[^`]*)?$/u;

function columnsOf(schemas: readonly Schema[]): Completion[] {
  const byPath = new Map<string, Completion>();
  for (const schema of schemas) {
    for (const { field, path } of fieldsById(schema).values()) {
      const label = path.join(".");
      const boost = childrenOf(field.type).length ? 1 : 2;
      const detail = `#${field.id} ${typeLabel(field.type)}`;
      byPath.set(sparkPath(path), { label, apply: sparkPath(path), detail, boost });
    }
  }
  return [...byPath.values()];
}

export function complete(
  { state, pos, explicit }: CompletionContext,
  { table, schemas }: Vocabulary,
): CompletionResult | null {
  const line = state.sliceDoc(Math.max(state.doc.lineAt(pos).from, pos - 300), pos);
  // An odd backtick opens a name; with an even number, the last one has closed it.
  const isOpen = line.split("`").length % 2 === 0;
  const typed = (isOpen ? BEING_TYPED : /(?:`[^`]*`|[\p{L}\p{N}_.])*$/u).exec(line)?.[0] ?? "";
  if ((!typed && !explicit) || /^\d/.test(typed) || endsInProse(state.sliceDoc(0, pos)))
    return null;

  const wanted = typed.replaceAll("`", "").toLowerCase();
  const before = line.slice(0, line.length - typed.length);
  const tables = table === undefined ? [] : [{ label: table, apply: sparkName(table) }];
  const words = [...KEYWORDS, ...TYPES].map((label) => ({ label }));
  const candidates: Completion[] = /\b(?:table|into|from)\s+$/i.test(before)
    ? tables
    : [...columnsOf(schemas), ...words];
  const options = candidates.filter(({ label }) =>
    `.${label.toLowerCase()}`.includes(`.${wanted}`),
  );
  // With a finished word the list would only take the Enter that was meant as a new line.
  const isFinished = options.some(
    ({ label, apply = label }) => `${apply}`.toLowerCase() === typed.toLowerCase(),
  );
  return isFinished && !explicit ? null : { from: pos - typed.length, options, filter: false };
}
