/** Scripts that several lessons start from. */

export const CREATE_EVENTS = `CREATE TABLE user_events (
  user_id BIGINT,
  event_type STRING,
  event_time TIMESTAMP_NTZ
) USING iceberg;`;

export const INSERT_EVENTS = `INSERT INTO user_events VALUES
  (1001, 'login', '2025-03-03 09:14:02'),
  (1002, 'view', '2025-03-03 09:15:40'),
  (1001, 'purchase', '2025-03-03 09:21:07');`;

/** Three columns and one data file of three rows. */
export const EVENTS = `${CREATE_EVENTS}\n${INSERT_EVENTS}`;

/** The same with `ip_address` added, and a second data file that has it. */
export const EVENTS_WITH_ADDRESSES = `${EVENTS}
ALTER TABLE user_events ADD COLUMN ip_address STRING;
INSERT INTO user_events VALUES
  (1003, 'login', '2025-03-11 10:02:31', '192.0.2.17'),
  (1002, 'search', '2025-03-11 10:04:18', '192.0.2.44'),
  (1003, 'logout', '2025-03-11 10:09:56', '192.0.2.17');`;
