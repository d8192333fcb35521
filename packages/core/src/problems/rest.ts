/** The way to a host, or a REST catalog's side of the protocol, is at fault. */
export const REST_REMOTE = {
  certificate_untrusted:
    "The certificate of `{{host}}` is not trusted ({{cause}}). Check the address, or name the file of its authority in `{{setting}}`.",
  client_certificate_refused:
    "`{{host}}` broke off the secure connection ({{cause}}). If it asks for a client certificate, check `ssl.client.cert` and `ssl.client.key`.",
} as const;

export const REST_INVALID = {
  tls_file_invalid:
    "`{{setting}}` names `{{file}}`, which cannot be used ({{cause}}). Give a PEM file without a passphrase.",
  proxy_invalid: "`{{setting}}` is not the address of a proxy. Give one as `http://host:port`.",
  transport_unavailable:
    "`{{setting}}` cannot be used in a browser. Run Bergscope on your machine instead.",
} as const;
