/** A catalog or an object store is at fault, or the settings for it. */
export const REMOTE = {
  unreachable: "`{{host}}` does not answer ({{cause}}). Check the address and the network.",
  remote_failed: "The server refused `{{file}}` ({{cause}}). Check the location, or try again.",
  reply_short:
    "The server sent other bytes of `{{file}}` than were asked for, or too few. Try again, and check any proxy in between.",
  access_denied:
    "Access to `{{file}}` is denied ({{cause}}). Check the credentials and what they may read.",
  credentials_missing:
    "`{{file}}` needs AWS credentials ({{cause}}). Set `AWS_PROFILE`, or `AWS_ACCESS_KEY_ID` and `AWS_SECRET_ACCESS_KEY`, and start again.",
  credentials_expired: "The credentials for `{{file}}` have expired. Renew them and try again.",
  profile_failed:
    "The AWS profile `{{profile}}` gives no credentials. Check it, or sign in with `aws sso login`.",
  bucket_missing: "There is no bucket `{{bucket}}` at `{{host}}`. Check its name and the endpoint.",
  wrong_region:
    "`{{file}}` lies in the region `{{region}}`. Set `AWS_REGION` or the catalog's `s3.region` to that, and any endpoint to one of that region.",
  not_a_catalog:
    "`{{location}}` does not answer as an Iceberg catalog. Check the address; a REST catalog's is the part before `/v1`.",
  sign_in_failed:
    "`{{host}}` gave no token (HTTP {{status}}). Check the `credential`, `scope` and `oauth2-server-uri`.",
  token_refused:
    "`{{catalog}}` needs a valid token: none was given, or it has expired ({{cause}}). Give a new `token` or a `credential`.",
  catalog_denied: "`{{catalog}}` denies access ({{cause}}). Ask for the right to do this.",
  catalog_failed: "`{{catalog}}` refused the request ({{cause}}).",
  commit_unknown:
    "`{{catalog}}` did not confirm the commit ({{cause}}), and the table does not show it yet. It was not sent again: look at the table before you retry.",
  sqlite_failed: "The catalog `{{file}}` cannot be used: {{cause}}.",
  sqlite_missing:
    "`{{file}}` is a SQLite database, and the optional package `libsql` is not installed. Install Bergscope with its optional dependencies.",
} as const;
