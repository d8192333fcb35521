import type { Text } from "../../i18n/text.ts";
import type { ReviewScript } from "./review-script.ts";

/** A migration of the demo tables that earns each verdict. */
export const exampleScript = ({ t }: Text): ReviewScript => ({
  sqlDialect: "spark",
  variables: {},
  sql: `-- ${t("review.example.title")}
USE sandbox.demo;

ALTER TABLE orders ADD PARTITION FIELD bucket(16, order_id);
ALTER TABLE orders SET TBLPROPERTIES (
  'write.target-file-size-bytes' = '268435456');
ALTER TABLE orders ALTER COLUMN order_id TYPE int;

ALTER TABLE orders RENAME COLUMN total TO amount;
ALTER TABLE orders ADD COLUMN channel string;
UPDATE orders SET channel = 'web'
  WHERE channel IS NULL;

-- ${t("review.example.swap")}
ALTER TABLE user_events ADD COLUMN user_key string;
ALTER TABLE user_events DROP COLUMN user_id;
ALTER TABLE user_events RENAME COLUMN user_key TO user_id;
ALTER TABLE user_events ADD COLUMN country string;`,
});
