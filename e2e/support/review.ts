import type { Page } from "@playwright/test";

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
