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
