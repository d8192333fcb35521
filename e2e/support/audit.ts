import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

/** Checks what is on screen once it has loaded. The themes differ only in their colours. */
export async function audit(page: Page, name: string, within = "body") {
  await expect(page.locator("div[role=progressbar]")).toHaveCount(0);
  await page.locator(within).first().waitFor();
  // React Aria announces a busy button by its id for seven seconds, even once the button has gone.
  await page.waitForFunction(() =>
    [...document.querySelectorAll("[data-live-announcer] [aria-labelledby]")].every((said) =>
      document.getElementById(said.getAttribute("aria-labelledby")?.split(" ")[0] ?? ""),
    ),
  );
  // Loading axe takes longer than running it, and it stays in the page.
  const axeSource = (await page.evaluate(() => "axe" in window)) ? ";" : undefined;
  const axe = () => new AxeBuilder({ page, axeSource }).include(within).setLegacyMode();
  const options = { resultTypes: ["violations" as const] };
  await page.emulateMedia({ colorScheme: "light" });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  const light = await axe().options(options).analyze();
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  const dark = await axe().options(options).withRules("color-contrast").analyze();
  const serious = [...light.violations, ...dark.violations]
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
  expect.soft(serious, name).toEqual([]);
}
