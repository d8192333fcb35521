import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { fillRich, fillText } from "./template.ts";

test("markup comes from the template, and parameters may be nodes", () => {
  const filled = fillRich("**Drop `{{name}}`** {{chip}}", { name: "a", chip: createElement("i") });
  expect(renderToStaticMarkup(filled)).toBe("<strong>Drop <code>a</code></strong> <i></i>");
});

test("a parameter stays text", () => {
  const name = "`<b>` **{{other}}** $& $t(x)";
  expect(fillText("`{{name}}` {{other}}", { name, other: 0 })).toBe(`${name} 0`);
  expect(renderToStaticMarkup(fillRich("{{name}}", { name }))).toBe(
    "`&lt;b&gt;` **{{other}}** $&amp; $t(x)",
  );
});
