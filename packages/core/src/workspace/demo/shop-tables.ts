import type { Append, DemoTable } from "./build.ts";
import { flinkSummary, seededRandom, sparkSummary, times, timesBefore } from "./made-up.ts";

const MADE_UP = "Made up by Bergscope, its Spark and Flink commits included.";

const CENTS_ADDED = 9.05;

/** Flink stops filling `amount` once `amount_cents` is there. Its commits leave many small files. */
const CARD_PAYMENTS: DemoTable = {
  create: {
    daysAgo: 42,
    sql: `CREATE TABLE demo.card_payments (
      payment_id BIGINT NOT NULL,
      paid_at TIMESTAMP NOT NULL,
      member_id BIGINT COMMENT 'Refers to club_members',
      amount DECIMAL(12, 2) COMMENT 'In euros, tax included',
      status STRING,
      region STRING,
      billing_zip STRING
    ) USING iceberg PARTITIONED BY (month(paid_at))
    COMMENT 'Payments in a tea shop. ${MADE_UP}'
    TBLPROPERTIES ('write.target-file-size-bytes' = '134217728', 'commit.retry.num-retries' = '8',
      'history.expire.max-snapshot-age-ms' = '7776000000')`,
  },
  commits() {
    const random = seededRandom(20_250_301);
    let paymentId = 70_000;
    const payments = (count: number, nullShare: number, regions: string[]) => (timeMs: number) =>
      timesBefore(timeMs, count).map((paidAt, index) => {
        const cents = random.between(350, 24_000);
        return {
          1: String(++paymentId),
          2: paidAt,
          3: String(random.between(1, 60)),
          4: random.chance(nullShare) ? null : (cents / 100).toFixed(2),
          5: random.pick("settled", "settled", "settled", "pending", "refunded"),
          6: regions[index % regions.length] ?? null,
          7: String(random.between(10_000, 99_999)),
          8: String(cents),
        };
      });
    const streamed = times(28, (checkpoint): Append => {
      const daysAgo = 40.51 - checkpoint * 1.5;
      const regions = ["europe", "europe", checkpoint % 3 ? "asia" : "americas"];
      return {
        daysAgo,
        summary: flinkSummary("5f1c0de2a7b94c3e8d6a41b07c92e5f3", checkpoint),
        rows: payments(
          random.between(18, 24) + (checkpoint >> 1),
          daysAgo < CENTS_ADDED ? 1 : 0.05,
          regions,
        ),
      };
    });
    const loaded = times(
      9,
      (run): Append => ({
        daysAgo: 39.1 - run * 4.8,
        summary: sparkSummary(run),
        rows: payments(random.between(36, 48), 0.01, ["europe"]),
      }),
    );
    const alter = "ALTER TABLE card_payments";
    return [
      ...streamed,
      ...loaded,
      {
        daysAgo: 37.4,
        summary: sparkSummary(40),
        rows: payments(12, 0, ["asia"]),
        branch: "corrections",
      },
      { daysAgo: 37.5, sql: `${alter} CREATE BRANCH corrections` },
      { daysAgo: 33.3, sql: `${alter} ADD PARTITION FIELD region` },
      { daysAgo: 27.2, sql: `${alter} CREATE TAG month_close RETAIN 365 DAYS` },
      { daysAgo: 19.3, sql: `${alter} WRITE ORDERED BY payment_id` },
      { daysAgo: 13.7, sql: `${alter} DROP COLUMN billing_zip` },
      {
        daysAgo: CENTS_ADDED,
        sql: `${alter} ADD COLUMN amount_cents BIGINT COMMENT 'The amount as a whole number'`,
      },
    ];
  },
};

/** The dropped `email` is kept by the main branch, a tag and a forgotten branch. */
const CLUB_MEMBERS: DemoTable = {
  create: {
    daysAgo: 112,
    sql: `CREATE TABLE demo.club_members (
      member_id BIGINT NOT NULL,
      joined_at TIMESTAMP,
      email STRING COMMENT 'Personal data',
      tier STRING COMMENT 'Loyalty level',
      points INT,
      address STRUCT<city: STRING, zip: STRING>
    ) USING iceberg COMMENT 'Members of the loyalty club. ${MADE_UP}'`,
  },
  commits() {
    const random = seededRandom(20_250_302);
    let memberId = 0;
    const joined = (daysAgo: number, run: number): Append => ({
      daysAgo,
      summary: sparkSummary(100 + run),
      rows: (timeMs) =>
        timesBefore(timeMs, 20).map((joinedAt) => ({
          1: String(++memberId),
          2: joinedAt,
          3: `member${memberId}@example.com`,
          4: random.pick("green", "green", "oolong", "pu-erh"),
          5: random.between(0, 900),
          6: random.pick(
            { 7: "Lisbon", 8: "1100-148" },
            { 7: "杭州", 8: "310000" },
            { 7: "Denver", 8: "80202" },
            { 7: "Ghent", 8: "9000" },
          ),
          9: { 10: random.chance(0.6), 11: random.pick("shop", "website") },
        })),
    });
    const alter = "ALTER TABLE club_members";
    return [
      ...[111, 84, 56, 35, 21, 10, 1.4].map(joined),
      { daysAgo: 101, sql: `${alter} CREATE BRANCH import_test` },
      { ...joined(100, 7), branch: "import_test" },
      { daysAgo: 55, sql: `${alter} CREATE TAG audit` },
      {
        daysAgo: 24.2,
        sql: `${alter} ADD COLUMN consent STRUCT<newsletter: BOOLEAN, source: STRING>`,
      },
      { daysAgo: 5.2, sql: `${alter} RENAME COLUMN address.zip TO postcode` },
      { daysAgo: 2.1, sql: `${alter} DROP COLUMN email` },
      { daysAgo: 1.1, sql: `${alter} ALTER COLUMN points TYPE BIGINT` },
    ];
  },
};

/** The Flink job was never restarted, so its files lack `device`. */
const SITE_VISITS: DemoTable = {
  create: {
    daysAgo: 21,
    sql: `CREATE TABLE demo.site_visits (
      visited_at TIMESTAMP NOT NULL,
      member_id BIGINT COMMENT 'NULL for a guest',
      page STRING,
      referrer STRING,
      load_ms INT COMMENT 'Time until the page was usable'
    ) USING iceberg PARTITIONED BY (month(visited_at))
    COMMENT 'Visits to the website. ${MADE_UP}'`,
  },
  commits() {
    const random = seededRandom(20_250_303);
    const visits = (count: number) => (timeMs: number) =>
      timesBefore(timeMs, count).map((visitedAt) => ({
        1: visitedAt,
        2: random.chance(0.3) ? null : String(random.between(1, 60)),
        3: random.pick("/", "/teas", "/kettles", "/cart"),
        4: random.pick(null, "example.org", "example.net"),
        5: random.between(80, 2400),
        6: { 7: random.pick("phone", "laptop"), 8: random.pick("en", "zh", "pt") },
      }));
    const alter = "ALTER TABLE site_visits";
    return [
      ...times(
        8,
        (checkpoint): Append => ({
          daysAgo: 19.63 - checkpoint * 2.8,
          summary: flinkSummary("b83e7a90c1d24f56a0e9d3c47f18b625", checkpoint),
          rows: visits(random.between(12, 24)),
          schemaId: 0,
        }),
      ),
      ...times(
        5,
        (run): Append => ({
          daysAgo: 17.3 - run * 4,
          summary: sparkSummary(200 + run),
          rows: visits(random.between(24, 36)),
        }),
      ),
      { daysAgo: 11.4, sql: `${alter} ADD COLUMN device STRUCT<kind: STRING, language: STRING>` },
      {
        daysAgo: 3.2,
        sql: `${alter} REPLACE PARTITION FIELD visited_at_month WITH day(visited_at)`,
      },
      { daysAgo: 0.2, sql: `${alter} RENAME COLUMN referrer TO referrer_host` },
    ];
  },
};

/** Tables with weeks of history, so that every view has something to show. */
export const SHOP_TABLES = [CARD_PAYMENTS, CLUB_MEMBERS, SITE_VISITS];
