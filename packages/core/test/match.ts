import { matchSchema } from "../src/match/match.ts";

export const sql = (columns) => ({ format: "sql", text: `CREATE TABLE t (${columns})` });

export const matchOf = async (table, target, options = {}) =>
  matchSchema(await table.open(), target, options);

/** A match and its preview, in few words. A refused step ends in its code. */
export async function outcomeOf(table, target, options) {
  const { changes, notes, format } = await matchOf(table, target, options);
  const { steps, findings, acceptedSchema: schema } = await table.preview(changes);
  const refusal = (index) =>
    findings.find(({ change, verdict }) => change === index && verdict === "refused")?.code;
  return {
    format,
    changes,
    schema,
    names: schema.fields.map(({ name }) => name),
    steps: steps.map(({ op, path }, index) =>
      [`${op} ${path.join(".")}`, refusal(index)].filter(Boolean).join(": "),
    ),
    notes: notes.map(({ code, params }) => [code, params.column].filter(Boolean).join(" ")),
  };
}
