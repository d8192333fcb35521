export const stores = {
  endpoint_untrusted:
    "`{{endpoint}}` 只是由 Catalog 或表指定的，因此不会把本机的凭证发往该地址。如果你信任它，请在 Catalog 的配置中把 `{{setting}}` 设为该地址。",
  store_setting_invalid: "`{{setting}}` 的值无法使用。请检查其写法。",
  store_reply_invalid: "`{{file}}` 的响应不像是这类存储返回的。请检查 Endpoint 和中间的代理。",
  role_failed:
    "无法扮演 AWS 角色 `{{role}}`（{{cause}}）。请检查 `{{setting}}`，以及你的凭证是否有权扮演该角色。",
};
