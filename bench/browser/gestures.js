// Each gesture first finds its element, and returns the part to measure, which is only input.
import { setTimeout as sleep } from "node:timers/promises";

const FRAME_MS = 16;
const KEY_MS = 60;

async function pointAt(page, locator) {
  await locator.scrollIntoViewIfNeeded();
  const box = await locator.boundingBox();
  const y = (box.y + Math.min(box.y + box.height, page.viewportSize().height)) / 2;
  await page.mouse.move(box.x + box.width / 2, y);
  return { ...box, y };
}

/** Turns the wheel over an element: down, sideways, and back in one jump. */
export async function scroll(page, locator) {
  await pointAt(page, locator);
  const turns = [...Array(12).fill([0, 600]), ...Array(12).fill([900, 0]), [-9000, -9000]];
  return async () => {
    for (const [dx, dy] of turns) {
      await page.mouse.wheel(dx, dy);
      await sleep(FRAME_MS);
    }
  };
}

/** Drags across an element, from its right end to its left. */
export async function drag(page, locator) {
  const { x, y, width } = await pointAt(page, locator);
  return async () => {
    await page.mouse.move(x + width - 4, y);
    await page.mouse.down();
    for (let step = 19; step > 0; step--) {
      await page.mouse.move(x + (width * step) / 20, y);
      await sleep(FRAME_MS);
    }
    await page.mouse.up();
  };
}

export async function click(page, locator) {
  await pointAt(page, locator);
  return async () => {
    await page.mouse.down();
    await page.mouse.up();
  };
}

export const press =
  (page, ...keys) =>
  async () => {
    for (const key of keys) await page.keyboard.press(key, { delay: KEY_MS });
  };

/** Clicks an element and types. */
export async function type(page, locator, text, ...keys) {
  const focus = await click(page, locator);
  return async () => {
    await focus();
    await sleep(3 * KEY_MS);
    await page.keyboard.type(text, { delay: KEY_MS });
    await press(page, ...keys)();
  };
}
