/** What discovery left out. Trying again would not change it. */
export const REMARKS = new Set([
  "links_skipped",
  "folders_unreadable",
  "folders_too_deep",
  "folders_too_many",
  "tables_not_iceberg",
  "tables_without_pointer",
  "catalog_name_absent",
  "database_parameters_unused",
  "namespaces_unlisted",
  "listing_unoffered",
  "served_settings_refused",
]);
