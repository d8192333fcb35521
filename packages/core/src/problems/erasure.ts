export const ERASURE_REFUSED = {
  field_not_dropped: "`{{column}}` is in the current schema. Drop it before you erase its values.",
} as const;

/** The steps of a plan to erase a column, their costs, and its warnings and limits. */
export const ERASURE_NOTES = {
  erase_pause_merging:
    "Stop merging manifests, which would carry the old files' bounds into new ones.",
  erase_resume_merging: "Put the setting for merging manifests back.",
  erase_rewrite:
    "Rewrite the data files of `{{branch}}` without the column. The empty commits let go of old delete files and manifests.",
  erase_rewrite_manifests:
    "Rewrite the manifests of `{{branch}}`, which still describe removed files.",
  erase_move_on:
    "Move `{{branch}}` on with an empty commit, so that its current snapshot can expire.",
  erase_drop_tag: "Drop the tag `{{tag}}`, whose snapshot holds the values.",
  erase_expire: "Expire snapshots. Only this deletes the files that hold the values.",
  erase_metadata_log: "Remove the earlier metadata files, and put the settings back.",
  erase_orphans: "Remove files that no snapshot names, such as those of failed writes.",
  erase_cost_rewrite: "Reads and writes all of its data files ({{files}}). Its rows stay the same.",
  erase_cost_rewrite_twice:
    "Does so twice: the first time, Spark drops the deletion vectors and may miss other delete files.",
  erase_cost_tag: "The table can no longer be read as it was at this tag.",
  erase_cost_all_history:
    "Ends time travel and rollback for up to {{lost}} of {{total}} snapshots, and for any made since this plan. Staged commits go too.",
  erase_cost_some_history: "Ends time travel and rollback for {{lost}} of {{total}} snapshots.",
  erase_cost_aged_refs: "Also removes what is past its own retention: `{{refs}}`.",
  erase_cost_schemas:
    "Removes every schema and partition spec that is no longer in use. The column cannot be brought back.",
  erase_cost_outside:
    "Also deletes files outside the table's location ({{files}}), which another table may use.",
  erase_cost_metadata_log: "The table's earlier versions can no longer be opened.",
  erase_cost_orphans:
    "Deletes every such file below `{{location}}` that is over 3 days old, even another table's. Run it again in 3 days for newer ones.",
  erase_incomplete:
    "This plan is incomplete: files that could not be read ({{files}}) may hold the values too.",
  erase_shared_files:
    "`gc.enabled` is false, so Spark deletes none of this table's files, and there are no statements. Erase the column in the table that owns them, or set it to true if this one does.",
  erase_still_written:
    "The column was written after it was dropped, last on {{date}}. Restart that writer with the current schema first.",
  erase_second_round:
    "`{{branch}}` has its own snapshot retention, which keeps what these statements commit. Make the plan again after they have run, and run that too.",
  erase_nothing_to_rewrite:
    "`{{branch}}` has files that Spark's rewrite will not reach, since it or `main` has no data file. Drop the branch, or insert a row and make the plan again.",
  erase_shared_folder:
    "Another table has files in this folder, so the plan does not remove orphan files.",
  erase_unopened: "Files that were not opened ({{files}}) are judged by their manifests alone.",
  erase_forgotten:
    "No retained schema has this field, so its default and the bounds of its members cannot be recognised.",
  erase_limit_orphans:
    "Bergscope does not look at files that no snapshot names, or into earlier metadata files.",
  erase_limit_copies:
    "Backups, versions of objects in the store, replicas, caches, logs, and other tables or columns that the values were copied to.",
  erase_limit_folders:
    "Folders named after partition values stay, empty, on a file system. Remove them yourself.",
  erase_limit_names: "The column's name and comment, which are not values.",
} as const;
