/** The words of the static build. */
export const host = {
  drop: "Drop a table's folder here: the one that holds `metadata/`, or a warehouse folder above it.",
  pick: "Pick a folder",
  private:
    "Nothing is uploaded, even if the browser's prompt uses that word. The files are read in this tab and never changed. The folder stays open until you reload.",
  readOnly: "Read-only: a picked folder is never changed.",
  notKept: {
    unavailable:
      "This browser gives Bergscope no storage, so nothing will be kept: sandbox tables are gone when you reload or close this tab.",
    newer:
      "A newer Bergscope wrote this browser's sandbox, which is left untouched. Nothing you do here will be kept. Reload to get the newer version.",
  },
  /** Some replace messages that speak of a server or its flags. */
  problems: {
    page_worker_failed:
      "Bergscope's engine could not start in this browser ({{cause}}). Check that the host serves the whole folder, and that its Content-Security-Policy allows workers and `'unsafe-eval'`.",
    page_folder_expected:
      "That is not a folder with files in it. Give the folder that holds `metadata/`, or a warehouse folder above it.",
    read_only_catalog:
      "This table belongs to a catalog. Run the SQL in your engine, or rehearse on a copy.",
    read_only_flag: "A picked folder is never changed. Rehearse on a copy, or export the SQL.",
    path_outside:
      "`{{file}}` lies outside the table's folder, and the browser reads only what you picked.",
    table_not_found:
      "No table with the id `{{id}}` is open in this browser. If it is from a folder, pick that again with **Open a table**: a reload closes it.",
    disk_full:
      "The browser's storage for this site is full, so `{{file}}` was not written. The table is as it was. Delete a sandbox table or free some disk space.",
    internal: "Bergscope ran into a bug: {{cause}}. The browser's console has the details.",
  },
} as const;
