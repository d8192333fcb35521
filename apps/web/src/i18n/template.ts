import { createElement, Fragment, type ReactNode } from "react";

// A template has {{placeholders}}, `identifiers` and **bold**. It is split before it is filled,
// so nothing in a parameter is ever read as markup.

const MARKUP = /(`[^`]+`|\*\*.+?\*\*|\{\{\w+\}\})/;

function fill<Part>(
  template: string,
  param: (name: string) => Part,
  wrap: (tag: "code" | "strong", parts: (Part | string)[]) => Part,
): (Part | string)[] {
  return template.split(MARKUP).map((piece, index) => {
    if (index % 2 === 0) return piece;
    if (piece.startsWith("`")) return wrap("code", fill(piece.slice(1, -1), param, wrap));
    if (piece.startsWith("*")) return wrap("strong", fill(piece.slice(2, -2), param, wrap));
    return param(piece.slice(2, -2));
  });
}

/** With `codeMark`, identifiers stand between two of it. */
export const fillText = (
  template: string,
  params: Record<string, string | number>,
  codeMark = "",
): string =>
  fill(
    template,
    (name) => String(params[name] ?? ""),
    (tag, parts) => (tag === "code" ? codeMark + parts.join("") + codeMark : parts.join("")),
  ).join("");

export function fillRich(template: string, params: Record<string, ReactNode>): ReactNode {
  const parts = fill<ReactNode>(
    template,
    (name) => params[name],
    (tag, children) => createElement(tag, null, ...children),
  );
  return createElement(Fragment, null, ...parts);
}

export type Texts = { readonly [name: string]: string | Texts };

/** Each template under its dotted key. */
export const flattened = (texts: Texts, prefix = ""): [key: string, template: string][] =>
  Object.entries(texts).flatMap(([name, text]) =>
    typeof text === "string" ? [[prefix + name, text]] : flattened(text, `${prefix}${name}.`),
  );
