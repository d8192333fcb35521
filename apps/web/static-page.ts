import { createHash } from "node:crypto";
import type { Plugin } from "vite";

const SERVE_THE_FOLDER = [
  "Browsers do not run Bergscope from a file. Serve this folder, for example with “python3 -m http.server”, and open the address that it prints.",
  "浏览器无法直接从文件运行 Bergscope。请通过 HTTP 服务访问此目录，例如运行“python3 -m http.server”，再打开它显示的地址。",
]
  .map((text) => `<p style="max-width:40em;margin:2em auto;font:16px/1.6 system-ui">${text}</p>`)
  .join("");

// Inline, because a page opened as a file may load no module.
const FILE_CHECK = `if (location.protocol === "file:") document.getElementById("root").innerHTML = ${JSON.stringify(SERVE_THE_FOLDER)};`;

// A worker does not inherit its page's policy, so avsc may compile its readers there.
const POLICY = [
  "default-src 'self'",
  `script-src 'self' 'sha256-${createHash("sha256").update(FILE_CHECK).digest("base64")}'`,
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
].join("; ");

/** Puts in index.html what no server is there to send or say. */
export const staticPage = (): Plugin => ({
  name: "static-page",
  transformIndexHtml: (html) => ({
    html: html.replace(
      "<title>",
      `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`,
    ),
    tags: [{ tag: "script", children: FILE_CHECK, injectTo: "body" }],
  }),
});
