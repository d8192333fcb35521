/** Plain-http hosts other than localhost have no `navigator.clipboard`, but may still copy. */
function copyByCommand(text: string): boolean {
  function fill(event: ClipboardEvent) {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("copy", fill, true);
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", fill, true);
  return isCopied;
}

/** Call from a click. False if the browser did not allow it. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

/** Call from a click. The write begins at once, as a browser may refuse one that comes late. */
export async function copyWhenRead(text: Promise<string>): Promise<boolean> {
  try {
    const blob = text.then((read) => new Blob([read], { type: "text/plain" }));
    // If the write never begins, nothing else would meet a failure of this.
    blob.catch(() => {});
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    return copyText(await text);
  }
}
