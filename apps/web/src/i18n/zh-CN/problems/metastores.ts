export const metastores = {
  catalog_setting_missing: "Catalog `{{catalog}}` 需要配置项 `{{setting}}`。",
  hive_uri_invalid: "Hive Metastore 的地址应形如 `thrift://host:9083`，多个地址用逗号分隔。",
  database_url_invalid: "该数据库的地址应形如 `{{scheme}}host:port/database`，且只含一个主机。",
  database_parameter_refused:
    "Bergscope 无法按所给的方式使用连接参数 `{{name}}`，也不会忽略它继续连接。请修改或删除该参数。",
  database_tls_file: "无法读取证书或私钥 `{{file}}`（{{cause}}）。请提供 PEM 文件的路径。",
  database_tls_needs_name:
    "MySQL 服务器的身份只能按主机名校验，而 `{{host}}` 是 IP 地址。请改用主机名，或设置 `ssl_mode=VERIFY_CA`。",
  kerberos_unsupported:
    "`{{catalog}}` 需要 Kerberos 或其他 SASL 认证，Bergscope 不支持。请通过它前面的 REST Catalog 访问，或按位置打开表。",
  driver_missing: "`{{type}}` 类型的 Catalog 需要 Bergscope 服务端，仅靠浏览器无法连接。",
  table_without_pointer: "Catalog 没有记录 `{{table}}` 当前的元数据文件。请按位置打开该表。",
  table_not_iceberg: "`{{table}}` 在 Catalog 中，但不是 Iceberg 表。",
  not_a_metastore:
    "`{{location}}` 的响应不像 Hive Metastore（{{cause}}）。请检查端口，通常是 9083。不支持基于 TLS 或 HTTP 的 Thrift。",
  not_glue: "`{{location}}` 的响应不像 AWS Glue（{{cause}}）。请检查端点。",
  sql_catalog_missing:
    "`{{location}}` 中没有当前用户可见的 Iceberg Catalog 表 `iceberg_tables`。请检查数据库及其 schema。",
  database_login_failed:
    "`{{location}}` 拒绝了登录（{{cause}}）。请检查地址中或 `jdbc.user`、`jdbc.password` 中的用户名和密码。",
  database_tls_failed:
    "无法与 `{{location}}` 建立可信的 TLS 连接（{{cause}}）。请检查地址中的 TLS 参数。",
  glue_credentials_refused:
    "`{{location}}` 拒绝了 AWS 凭证（{{cause}}）。请更新凭证，并确认它属于该区域所在的 AWS 分区。",
  database_unlisted: "无法列出 `{{catalog}}` 的数据库 `{{database}}`（{{cause}}）。",
  read_only_metastore:
    "即使加了 `--allow-writes`，Bergscope 对 {{product}} 也只读不写。请在你的引擎中执行 SQL，或在副本上演练。",
  tables_not_iceberg: "`{{database}}` 中有 {{count}} 个表或视图不是 Iceberg 格式，未列出。",
  tables_without_pointer:
    "`{{database}}` 中有 {{count}} 个 Iceberg 表没有 `metadata_location`，未列出。请按位置打开它们。",
  catalog_name_absent:
    "`{{location}}` 中没有属于 Catalog `{{catalog}}` 的表，现有的名称是：`{{known}}`。请在配置中改用该名称，或按地址打开以查看全部。",
  database_parameters_unused: "`{{location}}` 的这些连接参数未被使用：`{{names}}`。",
};
