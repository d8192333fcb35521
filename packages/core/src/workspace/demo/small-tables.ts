const USER_EVENTS = `
CREATE TABLE demo.user_events (user_id BIGINT, event_type STRING, event_time TIMESTAMP) USING iceberg;
INSERT INTO user_events VALUES
  (1001, 'login', '2025-03-03 09:14:02'), (1002, 'view', '2025-03-03 09:15:40'),
  (1001, 'purchase', '2025-03-03 09:21:07');
ALTER TABLE user_events ADD COLUMN ip_address STRING;
INSERT INTO user_events VALUES
  (1003, 'login', '2025-03-11 10:02:31', '192.0.2.17'), (1002, 'search', '2025-03-11 10:04:18', '192.0.2.44'),
  (1003, 'logout', '2025-03-11 10:09:56', NULL);
ALTER TABLE user_events RENAME COLUMN event_type TO event_name;
INSERT INTO user_events VALUES
  (1004, 'login', '2025-03-19 16:40:11', '198.51.100.4'), (1004, 'click', '2025-03-19 16:41:37', '198.51.100.4'),
  (1001, 'logout', '2025-03-19 16:58:03', '203.0.113.9');
`;

const ORDERS = `
CREATE TABLE demo.orders (
  order_id INT NOT NULL,
  ordered_at TIMESTAMP NOT NULL,
  total DECIMAL(9, 2),
  coupon STRING,
  shipping STRUCT<city: STRING, zip: STRING>,
  items ARRAY<STRUCT<sku: STRING, quantity: INT>>
) USING iceberg PARTITIONED BY (month(ordered_at)) TBLPROPERTIES ('format-version' = '3');
INSERT INTO orders VALUES
  (501, '2025-01-30 08:12:44', 59.90, 'WINTER10', ('Lisbon', '1100-148'), array(('mug-01', 2), ('tea-07', 1))),
  (502, '2025-01-31 19:03:10', 12.50, NULL, ('杭州', '310000'), array(('tea-03', 1))),
  (503, '2025-02-01 11:47:29', 240.00, 'VIP', NULL, array(('kettle-02', 1)));
ALTER TABLE orders ADD COLUMNS (currency STRING DEFAULT 'EUR' AFTER total, tags MAP<STRING, STRING>);
INSERT INTO orders VALUES
  (504, '2025-02-14 13:30:00', 88.00, 'CNY', NULL, ('成都', '610000'), array(('tea-07', 4)), map('gift', 'yes')),
  (505, '2025-02-20 07:55:18', 19.99, 'USD', 'HELLO', ('Denver', '80202'), array(), map());
ALTER TABLE orders RENAME COLUMN shipping.zip TO postcode;
ALTER TABLE orders ALTER COLUMN order_id TYPE BIGINT, total TYPE DECIMAL(14, 2), items.quantity TYPE BIGINT;
INSERT INTO orders VALUES
  (9007199254740993, '2025-03-02 21:09:41', 12500000.75, 'JPY', 'BULK', ('Osaka', '530-0001'),
    array(('cup-11', 5000000000)), map('channel', 'wholesale'));
ALTER TABLE orders ALTER COLUMN ordered_at FIRST DROP NOT NULL, total COMMENT 'Tax included';
ALTER TABLE orders DROP COLUMN coupon;
INSERT INTO orders VALUES
  ('2025-03-18 10:20:05', 507, 34.20, 'EUR', ('Ghent', '9000'), array(('mug-01', 1)), NULL);
ALTER TABLE orders ADD COLUMN coupon STRING;
INSERT INTO orders VALUES
  ('2025-04-04 15:01:52', 508, 72.00, 'CNY', ('深圳', '518000'), array(('tea-03', 6)), map('gift', 'no'), 'SPRING'),
  ('2025-04-09 09:44:30', 509, 8.75, 'EUR', ('Turin', NULL), array(('tea-07', 1)), NULL, NULL);
`;

/** The scripts of the tables that are small enough to follow row by row. */
export const SMALL_TABLES = [USER_EVENTS, ORDERS];
