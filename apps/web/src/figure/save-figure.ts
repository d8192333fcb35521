import type { ReactNode } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";

/** What XML cannot hold even as an entity, such as control characters. A column's name can. */
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** Slide programs know no CSS variables, so each becomes the value that it has in today's theme. */
function resolveVariables(svg: Element): void {
  const theme = getComputedStyle(document.documentElement);
  for (const element of [svg, ...svg.querySelectorAll("*")]) {
    element.removeAttribute("class");
    for (const attribute of element.attributes) {
      const name = /^var\((--[\w-]+)\)$/.exec(attribute.value)?.[1];
      if (name) attribute.value = theme.getPropertyValue(name).trim();
    }
  }
}

function svgText(figure: ReactNode): string {
  const holder = document.createElement("div");
  const root = createRoot(holder);
  flushSync(() => root.render(figure));
  const svg = holder.firstElementChild;
  if (!svg) throw new Error("The figure drew nothing");
  resolveVariables(svg);
  const text = new XMLSerializer().serializeToString(svg);
  root.unmount();
  return `<?xml version="1.0" encoding="UTF-8"?>\n${text.replace(NOT_XML, "\ufffd")}\n`;
}

/** Downloads a `Sheet` as a file that stands alone. The browser makes the name safe. */
export function saveFigure(name: string, figure: ReactNode): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([svgText(figure)], { type: "image/svg+xml" }));
  link.download = `${name}.svg`;
  link.click();
  // Some browsers read the address only after this task.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
