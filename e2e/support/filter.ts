import type { Page } from "@playwright/test";

/** The parts of Data's filter. */
export function filterView(page: Page) {
  const condition = page.getByRole("combobox", { name: "Condition" });
  const funnel = page.getByRole("region", { name: "What the search kept" });
  return {
    condition,
    funnel,
    result: funnel.getByRole("status"),
    reasons: page.getByRole("region", { name: "Reasons" }),
    step: (name: string) => funnel.getByRole("button", { name: new RegExp(`^${name}`) }),
    async apply(where: string) {
      await condition.fill(where);
      await condition.press("Enter");
    },
  };
}

/**
 * Three commits of orders: January's, February's and March's, and more of March's. Each file has
 * one month, one region and customers of its own.
 */
export function ordersScript(rowsPerFile: number): string {
  const rows = (month: number, region: string, first: number) =>
    Array.from({ length: rowsPerFile }, (_, at) => {
      const [day, minute] = [10 + (at % 18), 10 + (at % 50)];
      const time = `TIMESTAMP '2026-0${month}-${day} 09:${minute}:44'`;
      const city = ["Lisbon", "Porto", "Lyon"][at % 3];
      return `(${first * 10 + at}, ${time}, ${first + at * 10}, ${19 + at}.90, '${region}', struct('${city}'))`;
    });
  const insert = (...files: string[][]) => `INSERT INTO orders VALUES ${files.flat()};`;
  return `CREATE TABLE sales.orders (order_id bigint, ordered_at timestamp, customer_id bigint,
      amount decimal(12, 2), region string, shipping struct<city: string>) PARTITIONED BY (month(ordered_at), region);
    ${insert(rows(1, "north", 1000), rows(1, "south", 1500))}
    ${insert(rows(2, "north", 2000), rows(2, "south", 2500), rows(3, "north", 3000))}
    ${insert(rows(3, "north", 3005), rows(3, "south", 4000), rows(3, "west", 5000))}
    ALTER TABLE orders ADD COLUMN coupon string;`;
}
