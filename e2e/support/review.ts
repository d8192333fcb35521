import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";

/** SQL files that mention the demo's `user_id`. Relative, since the page shows their paths. */
export const REPORTS = relative(".", fileURLToPath(new URL("../reports", import.meta.url)));

export function reviewView(page: Page) {
  const findings = page.getByRole("region", { name: "Findings" });
  const editor = page.getByRole("textbox", { name: "Script" });
  const rows = findings.locator("[data-row]");
  return {
    editor,
    findings,
    rows,
    row: (text: string | RegExp) => rows.filter({ hasText: text }),
    opened: findings.locator("li[data-open]"),
    lines: editor.locator(".cm-line"),
    selectedLines: editor.locator(".review-selected"),
    counts: page.getByRole("group", { name: "Filter by verdict" }),
    button: (name: string | RegExp) => page.getByRole("button", { name, exact: true }),
    gutter: () =>
      page
        .locator(".review-verdicts svg")
        .evaluateAll((icons) => icons.map((icon) => icon.dataset.level)),
  };
}
