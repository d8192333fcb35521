/** The way to a host, or a REST catalog's side of the protocol, is at fault. */
export const REST_REMOTE = {
  certificate_untrusted:
    "The certificate of `{{host}}` is not trusted ({{cause}}). Check the address, or name the file of its authority in `{{setting}}`.",
  client_certificate_refused:
    "`{{host}}` broke off the secure connection ({{cause}}). If it asks for a client certificate, check `ssl.client.cert` and `ssl.client.key`.",
  cloud_identity_missing:
    "`{{setting}}` is `{{type}}`, and this machine has no such credentials. Sign in with `gcloud auth application-default login` for Google, or with `az login` for Entra.",
  catalog_redirected:
    "`{{host}}` redirects to `{{location}}`, and credentials are not sent on. If that is the right place, set `{{setting}}` to it. If it is a sign-in page, give a `token` or a `credential`.",
  namespaces_unlisted:
    "You may not list the namespaces of `{{place}}` ({{cause}}). A namespace or a table in it can still be opened by its name.",
  listing_unoffered:
    "The catalog has no endpoint that lists `{{place}}`. A table in it can still be opened by its name.",
  listing_endless:
    "`{{catalog}}` gives the same page of a list again, so the list cannot be read to its end. Try a larger `rest-page-size`.",
  tables_unloadable:
    "`{{catalog}}` has no endpoint that loads a table. Check the `uri` and the `warehouse`.",
  signer_untrusted:
    "The catalog has its requests to S3 signed at `{{signer}}`, which would get your token. If you trust that host, set `{{setting}}` to it in the catalog's settings.",
  signing_refused:
    "`{{host}}` did not sign the request for `{{file}}` ({{cause}}). Ask for the right to read it, or set `s3.remote-signing-enabled` to `false` and give credentials of your own.",
} as const;

export const REST_NOTES = {
  served_settings_refused:
    "`{{catalog}}` serves other values for `{{settings}}`. They decide where credentials go, so only your own settings count.",
  planning_is_servers:
    "`{{catalog}}` wants to plan this table's scans itself. Bergscope reads the files directly, so it applies none of the catalog's row filters or masks, and may be denied.",
  delegation_refused:
    "`{{catalog}}` gives no access to this table's files ({{cause}}), so they are read with your own credentials.",
} as const;

export const REST_FORBIDDEN = {
  read_only_endpoints:
    "`{{catalog}}` has no endpoint that commits to a table. Rehearse on a copy instead.",
} as const;

export const REST_INVALID = {
  catalog_ambiguous:
    "Your settings have several catalogs at `{{catalog}}`: {{known}}. Open one by its name.",
  settings_unreadable: "`{{file}}` cannot be read ({{cause}}). Check its permissions.",
  auth_unsupported:
    "`{{setting}}` is `{{type}}`, which Bergscope cannot sign in with. Use `oauth2`, `basic`, `google`, `entra` or `noop`, or remove it and give a `token`.",
  signer_unsupported: "`{{setting}}` is `{{signer}}`, and Bergscope knows only `S3V4RestSigner`.",
  rest_setting_invalid:
    "The catalog's setting `{{setting}}` has a value that cannot be used. Check it.",
  rest_setting_missing:
    "This way of signing in needs `{{setting}}`. Add it to the catalog's settings.",
  tls_file_invalid:
    "`{{setting}}` names `{{file}}`, which cannot be used ({{cause}}). Give a PEM file without a passphrase.",
  proxy_invalid: "`{{setting}}` is not the address of a proxy. Give one as `http://host:port`.",
  transport_unavailable:
    "`{{setting}}` cannot be used in a browser. Run Bergscope on your machine instead.",
} as const;

export const REST_MISSING = {
  name_not_found:
    "`{{catalog}}` has no table or namespace `{{name}}`. Write it as `namespace.table`, in its exact letter case.",
} as const;
