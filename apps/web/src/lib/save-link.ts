/** Has the browser save what is at a URL. Without a name, the reply gives one. */
export function saveLink(href: string, download = ""): void {
  Object.assign(document.createElement("a"), { href, download }).click();
}
