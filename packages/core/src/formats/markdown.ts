/** Users' text in GitHub-flavoured Markdown, where none of it may be markup, HTML, a mention or a link. */

const fenceFor = (text: string, shortest: number) =>
  "`".repeat(
    (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), shortest),
  );

/** A line break would end a heading or a row, so it is shown as its symbol. */
const onOneLine = (text: string) => text.replace(/\r\n?|\n/g, "␤");

export function markdownCode(text: string): string {
  const line = onOneLine(text);
  const padding = /^[` ]|[` ]$|^$/.test(line) ? " " : "";
  return fenceFor(line, 1) + padding + line + padding + fenceFor(line, 1);
}

export const markdownBlock = (text: string, language: string): string =>
  `${fenceFor(text, 3)}${language}\n${text.replace(/\r\n?/g, "\n")}\n${fenceFor(text, 3)}`;

/** GitHub finds mentions and links after it has undone escapes, so those are broken by a space of no width. */
export const markdownText = (text: string): string =>
  onOneLine(text)
    .replace(/[\\`*_[\]<>&~$#!]/g, "\\$&")
    .replace(/[@#](?=\w)|:(?=\/\/)|www(?=\.)/g, "$&\u200b");

/** Even in code a bar ends a cell. Parsers disagree on a backslash before it, so that is set apart. */
export const markdownRow = (cells: string[]): string =>
  `| ${cells.map((cell) => cell.replaceAll("\\|", "\\\u200b|").replaceAll("|", "\\|")).join(" | ")} |`;
