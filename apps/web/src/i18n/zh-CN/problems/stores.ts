export const stores = {
  endpoint_untrusted:
    "`{{endpoint}}` 只是由 Catalog 指定的，因此不会把你的凭证发往该地址。如果你信任它，请在 Catalog 的配置中把 `{{setting}}` 设为该地址。",
  store_setting_invalid: "`{{setting}}` 的值无法使用。请检查其写法。",
  store_reply_invalid: "`{{file}}` 的响应不像是这类存储返回的。请检查 Endpoint 和中间的代理。",
  role_failed:
    "无法扮演 AWS 角色 `{{role}}`（{{cause}}）。请检查 `{{setting}}`，以及你的凭证是否有权扮演该角色。",
  store_setting_missing: "缺少 `{{setting}}`，无法读取该存储。请把它加入 Catalog 的配置。",
  store_credentials_missing:
    "`{{file}}` 需要凭证（{{cause}}）。请在 Catalog 的配置中设置 `{{setting}}`，或设置 `{{variable}}` 后启动 Bergscope。",
  store_needs_server: "浏览器中无法使用 `{{setting}}`。请在本机运行 Bergscope，或提供令牌。",
  oss_endpoint_missing:
    "`oss://` 位置需要 Endpoint，如 `https://oss-cn-hangzhou.aliyuncs.com`。请在 Catalog 的配置中设置 `{{setting}}`，或设置 `OSS_ENDPOINT` 后启动 Bergscope。",
  google_sign_in_failed:
    "本机的 Google 凭证未能获得令牌（{{cause}}）。请检查 `{{setting}}`，或用 `gcloud auth application-default login` 登录。",
  azure_sign_in_failed:
    "Microsoft Entra 没有返回令牌（{{cause}}）。请检查 `{{setting}}`、客户端和租户，或用 `az login` 登录。",
  azure_host_unknown:
    "`{{host}}` 不是 Azure 存储的主机，因此不会向它发送请求。如果你信任它，请在 Catalog 的配置中设置 `{{setting}}`，或在 `AZURE_STORAGE_CONNECTION_STRING` 中设置 `BlobEndpoint`。",
  webhdfs_unreachable:
    "`{{host}}` 上的 WebHDFS 没有响应（{{cause}}）。Bergscope 通过 NameNode 的 Web 端口而不是 RPC 端口读取 HDFS。请在 `{{setting}}` 或 `webhdfs://` 位置中给出该地址，或设置 `HADOOP_CONF_DIR` 后启动 Bergscope。",
  hdfs_kerberos: "该 HDFS 需要 Kerberos，而 Bergscope 不支持 Kerberos。",
  hadoop_site_invalid:
    "`{{file}}` 不是有效的 Hadoop 配置文件。请修正该文件，或修改 `HADOOP_CONF_DIR`。",
};
