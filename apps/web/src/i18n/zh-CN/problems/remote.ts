export const remote = {
  unreachable: "`{{host}}` 没有响应（{{cause}}）。请检查地址和网络。",
  remote_failed: "服务器拒绝了 `{{file}}`（{{cause}}）。请检查位置，或稍后重试。",
  reply_short: "服务器返回的 `{{file}}` 的字节与请求的不符，或者不完整。请重试，并检查中间的代理。",
  access_denied: "没有访问 `{{file}}` 的权限（{{cause}}）。请检查凭证及其读取权限。",
  credentials_missing:
    "`{{file}}` 需要 AWS 凭证（{{cause}}）。请设置 `AWS_PROFILE`，或 `AWS_ACCESS_KEY_ID` 和 `AWS_SECRET_ACCESS_KEY`，然后重新启动。",
  credentials_expired: "访问 `{{file}}` 的凭证已过期。请更新凭证后重试。",
  profile_failed: "AWS 配置 `{{profile}}` 未能提供凭证。请检查该配置，或用 `aws sso login` 登录。",
  bucket_missing: "`{{host}}` 上没有名为 `{{bucket}}` 的存储桶。请检查存储桶名称和 Endpoint。",
  wrong_region:
    "`{{file}}` 位于区域 `{{region}}`。请把 `AWS_REGION` 或 Catalog 的 `s3.region` 设为该区域；如果配置了 Endpoint，也请改为该区域的。",
  not_a_catalog:
    "`{{location}}` 的响应不像 Iceberg Catalog。请检查地址；REST Catalog 的地址是 `/v1` 之前的部分。",
  sign_in_failed:
    "`{{host}}` 没有返回令牌（HTTP {{status}}）。请检查 `credential`、`scope` 和 `oauth2-server-uri`。",
  token_refused:
    "`{{catalog}}` 需要有效的令牌：未提供令牌或令牌已过期（{{cause}}）。请提供新的 `token` 或 `credential`。",
  catalog_denied: "`{{catalog}}` 拒绝访问（{{cause}}）。请申请相应的权限。",
  catalog_failed: "`{{catalog}}` 拒绝了请求（{{cause}}）。",
  commit_unknown:
    "`{{catalog}}` 没有确认此次提交（{{cause}}），表中也尚未出现。提交没有重发：重试之前请先查看表的状态。",
  sqlite_failed: "无法使用 Catalog `{{file}}`：{{cause}}。",
  sqlite_missing:
    "`{{file}}` 是 SQLite 数据库，但可选依赖 `libsql` 未安装。请在安装 Bergscope 时包含可选依赖。",
};
