// Scripts for the tables of `warehouse-50`. No statement is refused, however often they repeat.

/**
 * One table's share of a release. It leaves the table as wide as it was.
 * Every other release swaps a column, and one swap in five forgets the backfill.
 */
function release(table, round, turn) {
  const alter = (clause) => `ALTER TABLE ${table} ${clause}`;
  const [note, flag] = ["note", "flag"].map((name) => `${name}_${round}`);
  const swap = [
    alter(`ADD COLUMN status_${round} bigint`),
    turn % 10
      ? `UPDATE ${table} SET status_${round} = CAST(status AS bigint)`
      : `DELETE FROM ${table} WHERE is_bot`,
    alter("DROP COLUMN status"),
    alter(`RENAME COLUMN status_${round} TO status`),
  ];
  const layout = [
    alter(`ADD PARTITION FIELD bucket(${4 + (round % 4)}, user_id)`),
    alter(`DROP PARTITION FIELD bucket(${4 + (round % 4)}, user_id)`),
    alter("WRITE ORDERED BY country, event_time DESC"),
    alter("CREATE OR REPLACE TAG released"),
  ];
  return [
    alter(`ADD COLUMNS (${note} string COMMENT 'Free text', ${flag} int AFTER country)`),
    alter(`ALTER COLUMN ${flag} TYPE bigint`),
    alter(`RENAME COLUMN ${note} TO remark_${round}`),
    alter(`ALTER COLUMN url COMMENT 'As of release ${round}'`),
    ...(turn % 2 ? layout : swap),
    alter(`SET TBLPROPERTIES ('release' = '${round}')`),
    alter(`DROP COLUMNS (remark_${round}, ${flag})`),
  ];
}

const scriptOf = (statements) => `${statements.join(";\n")};\n`;

/** Releases of ten statements, which go round so many tables. */
export function migration(statements, tables) {
  const releases = Array.from({ length: statements / 10 }, (_, at) => {
    const [round, table] = [Math.floor(at / tables), at % tables];
    return release(`shop.t${table}`, round, round + table);
  });
  return scriptOf(releases.flat());
}

/** INSERTs of one row each, which go round so many tables. */
export function inserts(statements, tables) {
  const insert = (_, at) =>
    `INSERT INTO shop.t${at % tables} (event_id, event_time, event) VALUES (${at}, TIMESTAMP '2025-01-01 12:00:00', 'seed')`;
  return scriptOf(Array.from({ length: statements }, insert));
}
