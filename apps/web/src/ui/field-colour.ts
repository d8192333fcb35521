import type { CSSProperties } from "react";

const SLOTS = 12;

/** The design token of a field's colour. */
export const fieldToken = (id: number) => `field-${((((id - 1) % SLOTS) + SLOTS) % SLOTS) + 1}`;

/**
 * Props for any HTML or SVG element that stands for a field. Its CSS can then use `--field`
 * (strokes), `--field-bg`, `--field-text`, and `--lit`, which is 1 while that id is hovered anywhere.
 */
export function fieldProps(id: number) {
  const colour = `--${fieldToken(id)}`;
  const style = {
    "--field": `var(${colour})`,
    "--field-bg": `var(${colour}-bg)`,
    "--field-text": `var(${colour}-text)`,
  };
  return { "data-field": id, style: style as CSSProperties };
}

/** One listener and one style rule for the whole page, so that hovering renders nothing. */
export function lightFieldsOnHover(): void {
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  let lit: string | null | undefined;
  document.addEventListener("pointerover", ({ target, pointerType }) => {
    const idAt = (name: string) =>
      target instanceof Element ? target.closest(`[${name}]`)?.getAttribute(name) : null;
    // A chip is too small for a finger, so a tap on a field's cell or row counts too.
    const id = idAt("data-field") ?? (pointerType === "touch" ? idAt("data-field-id") : null);
    if (id === lit) return;
    lit = id;
    sheet.replaceSync(id ? `[data-field="${Number(id)}"] { --lit: 1 }` : "");
  });
}
