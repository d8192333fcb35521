export const rest = {
  certificate_untrusted:
    "`{{host}}` 的证书不受信任（{{cause}}）。请检查地址，或在 `{{setting}}` 中指定其颁发机构的证书文件。",
  client_certificate_refused:
    "`{{host}}` 中断了安全连接（{{cause}}）。如果它要求客户端证书，请检查 `ssl.client.cert` 和 `ssl.client.key`。",
  cloud_identity_missing:
    "`{{setting}}` 为 `{{type}}`，但本机没有相应的凭证。Google 请用 `gcloud auth application-default login` 登录，Entra 请用 `az login` 登录。",
  catalog_redirected:
    "`{{host}}` 重定向到了 `{{location}}`，凭证不会随之发送。如果那是正确的地址，请把 `{{setting}}` 设为该地址；如果那是登录页面，请提供 `token` 或 `credential`。",
  namespaces_unlisted:
    "你无权列出 `{{place}}` 的命名空间（{{cause}}）。仍可按名称打开其中的命名空间或表。",
  listing_unoffered: "该 Catalog 没有可列出 `{{place}}` 的接口。仍可按名称打开其中的表。",
  listing_endless:
    "`{{catalog}}` 重复返回列表的同一页，因此无法读完列表。请尝试调大 `rest-page-size`。",
  tables_unloadable: "`{{catalog}}` 没有加载表的接口。请检查 `uri` 和 `warehouse`。",
  signer_untrusted:
    "该 Catalog 要求在 `{{signer}}` 为 S3 请求签名，该主机会因此得到你的令牌。如果信任它，请在 Catalog 的设置中把 `{{setting}}` 设为该地址。",
  signing_refused:
    "`{{host}}` 没有为 `{{file}}` 的请求签名（{{cause}}）。请申请读取权限，或把 `s3.remote-signing-enabled` 设为 `false` 并提供自己的凭证。",
  served_settings_refused:
    "`{{catalog}}` 为 `{{settings}}` 下发了其他值。这些设置决定凭证发往何处，因此只以你自己的设置为准。",
  planning_is_servers:
    "`{{catalog}}` 要求由服务端规划此表的扫描。Bergscope 直接读取文件，因此不会应用 Catalog 的行过滤或脱敏规则，也可能被拒绝访问。",
  delegation_refused:
    "`{{catalog}}` 未授予此表文件的访问权限（{{cause}}），因此改用你自己的凭证读取。",
  read_only_endpoints: "`{{catalog}}` 没有向表提交的接口。请改为在副本上演练。",
  catalog_ambiguous:
    "你的设置中有多个 Catalog 位于 `{{catalog}}`：{{known}}。请按名称打开其中一个。",
  settings_unreadable: "无法读取 `{{file}}`（{{cause}}）。请检查文件权限。",
  auth_unsupported:
    "`{{setting}}` 为 `{{type}}`，Bergscope 不支持这种登录方式。请使用 `oauth2`、`basic`、`google`、`entra` 或 `noop`，或删除该设置并提供 `token`。",
  signer_unsupported: "`{{setting}}` 为 `{{signer}}`，而 Bergscope 只支持 `S3V4RestSigner`。",
  rest_setting_invalid: "Catalog 设置 `{{setting}}` 的值无法使用。请检查。",
  rest_setting_missing: "这种登录方式需要 `{{setting}}`。请在 Catalog 的设置中添加。",
  name_not_found:
    "`{{catalog}}` 中没有名为 `{{name}}` 的表或命名空间。请写成 `namespace.table`，并注意大小写。",
  tls_file_invalid:
    "`{{setting}}` 指定的 `{{file}}` 无法使用（{{cause}}）。请提供不带口令的 PEM 文件。",
  proxy_invalid: "`{{setting}}` 不是代理地址。请按 `http://host:port` 的格式填写。",
  transport_unavailable: "浏览器中无法使用 `{{setting}}`。请改为在本机运行 Bergscope。",
};
