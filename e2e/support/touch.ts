import type { Page } from "@playwright/test";

type Point = [x: number, y: number];

const STEPS = 6;

/** Moves each finger from its first point to its second, as real touches. Two make a pinch. */
export async function swipe(page: Page, ...fingers: [from: Point, to: Point][]) {
  const session = await page.context().newCDPSession(page);
  const touch = (type: "touchStart" | "touchMove", part: number) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: fingers.map(([[x, y], [toX, toY]], id) => ({
        id,
        x: x + (toX - x) * part,
        y: y + (toY - y) * part,
      })),
    });
  await touch("touchStart", 0);
  for (let step = 1; step <= STEPS; step++) await touch("touchMove", step / STEPS);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await session.detach();
}
