export const rest = {
  certificate_untrusted:
    "`{{host}}` 的证书不受信任（{{cause}}）。请检查地址，或在 `{{setting}}` 中指定其颁发机构的证书文件。",
  client_certificate_refused:
    "`{{host}}` 中断了安全连接（{{cause}}）。如果它要求客户端证书，请检查 `ssl.client.cert` 和 `ssl.client.key`。",
  tls_file_invalid:
    "`{{setting}}` 指定的 `{{file}}` 无法使用（{{cause}}）。请提供不带口令的 PEM 文件。",
  proxy_invalid: "`{{setting}}` 不是代理地址。请按 `http://host:port` 的格式填写。",
  transport_unavailable: "浏览器中无法使用 `{{setting}}`。请改为在本机运行 Bergscope。",
};
