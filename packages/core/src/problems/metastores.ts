/** The settings of a Hive, Glue or SQL catalog cannot be used as they are. */
export const METASTORE_INVALID = {
  catalog_setting_missing: "The catalog `{{catalog}}` needs the setting `{{setting}}`.",
  hive_uri_invalid:
    "A Hive Metastore's address has the form `thrift://host:9083`, with commas between several.",
  database_url_invalid:
    "This database's address should have the form `{{scheme}}host:port/database`, with one host.",
  database_parameter_refused:
    "Bergscope cannot honour the connection parameter `{{name}}` as it is given, and does not connect without it. Change or remove it.",
  database_tls_file:
    "The certificate or key `{{file}}` cannot be read ({{cause}}). Give the path of a PEM file.",
  database_tls_needs_name:
    "A MySQL server's identity can be checked only by its name, and `{{host}}` is an IP address. Use the name, or set `ssl_mode=VERIFY_CA`.",
  kerberos_unsupported:
    "`{{catalog}}` is reached with Kerberos or another SASL sign-in, which Bergscope does not support. Use a REST catalog in front of it, or open a table by its location.",
  driver_missing:
    "A catalog of the type `{{type}}` needs the Bergscope server. A browser alone cannot reach it.",
  table_without_pointer:
    "The catalog does not say which metadata file `{{table}}` is at. Open the table by its location.",
  table_not_iceberg: "`{{table}}` is in the catalog, but it is not an Iceberg table.",
} as const;

export const METASTORE_FAILED = {
  not_a_metastore:
    "`{{location}}` does not answer as a Hive Metastore ({{cause}}). Check the port, which is usually 9083. Thrift over TLS or HTTP is not supported.",
  not_glue: "`{{location}}` does not answer as AWS Glue ({{cause}}). Check the endpoint.",
  sql_catalog_missing:
    "`{{location}}` has no table `iceberg_tables` of an Iceberg catalog that this user can see. Check the database and its schema.",
  database_login_failed:
    "`{{location}}` refused the sign-in ({{cause}}). Check the user and password, in the address or in `jdbc.user` and `jdbc.password`.",
  database_tls_failed:
    "No trusted TLS connection to `{{location}}` could be made ({{cause}}). Check the TLS parameters in its address.",
  glue_credentials_refused:
    "`{{location}}` refused the AWS credentials ({{cause}}). Renew them, and check that they are for this region's partition of AWS.",
  database_unlisted: "The database `{{database}}` of `{{catalog}}` cannot be listed ({{cause}}).",
} as const;

export const METASTORE_FORBIDDEN = {
  read_only_metastore:
    "Bergscope only reads a {{product}}, even with `--allow-writes`. Run the SQL in your engine, or rehearse on a copy.",
} as const;

export const METASTORE_NOTES = {
  tables_not_iceberg:
    "Tables and views in `{{database}}` that are not Iceberg's are left out ({{count}}).",
  tables_without_pointer:
    "Iceberg tables in `{{database}}` that have no `metadata_location` are left out ({{count}}). Open them by their locations.",
  catalog_name_absent:
    "`{{location}}` has no tables under the catalog name `{{catalog}}`, only under: `{{known}}`. Give the catalog that name in your settings, or open it by its address to see all.",
  database_parameters_unused:
    "These connection parameters of `{{location}}` are not used: `{{names}}`.",
} as const;
