import { expect, type Page } from "@playwright/test";

const TOUCH = { hasTouch: true, isMobile: true, reducedMotion: "reduce" } as const;

/** For `test.use`. */
export const SCREENS = {
  phone: { ...TOUCH, viewport: { width: 390, height: 844 } },
  tablet: { ...TOUCH, viewport: { width: 820, height: 1180 } },
};

/** The controls and texts that reach past the window's side, where no scrolling brings them back. */
function outsideWindow(width: number): string[] {
  function isReachable(element: Element): boolean {
    const { left, right } = element.getBoundingClientRect();
    if (left >= -1 && right <= width + 1) return true;
    for (let parent = element.parentElement; parent; parent = parent.parentElement) {
      const { overflowX, textOverflow } = getComputedStyle(parent);
      const scrolls = /auto|scroll/.test(overflowX) && parent.scrollWidth > parent.clientWidth;
      const isPart =
        parent.clientHeight > 0 && !parent.matches("main, main > *, [data-focus-area]");
      if ((scrolls && isPart) || textOverflow === "ellipsis" || parent.matches("[data-pans]"))
        return isReachable(parent);
    }
    return false;
  }
  const parts = document.querySelectorAll("button, a, input, h1, h2, h3, p, li, [role=dialog]");
  const outside = [...parts].filter((part) => part.checkVisibility() && !isReachable(part));
  const page = document.documentElement.scrollWidth > width ? ["the page"] : [];
  return [...page, ...outside.map((part) => part.ariaLabel ?? part.textContent.slice(0, 60))];
}

/** A grid may scroll sideways, and a picture marked `data-pans` may be dragged. The view may not. */
export async function expectFits(page: Page, name: string) {
  await expect(page.locator("div[role=progressbar]")).toHaveCount(0);
  const width = page.viewportSize()?.width ?? 0;
  await expect.poll(() => page.evaluate(outsideWindow, width), { message: name }).toEqual([]);
}

export async function openDrawer(page: Page) {
  await page.getByRole("button", { name: "Show the sidebar" }).click();
  return page.getByRole("dialog", { name: "Sidebar" });
}
