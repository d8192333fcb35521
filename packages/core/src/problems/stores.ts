/** A store is at fault, or the settings for it. */
export const STORES = {
  endpoint_untrusted:
    "Only the catalog names `{{endpoint}}`, so your credentials are not sent there. If you trust it, set `{{setting}}` to it in the catalog's settings.",
  store_setting_invalid: "The value of `{{setting}}` cannot be used. Check its spelling.",
  store_reply_invalid:
    "The reply for `{{file}}` is not one that this kind of storage gives. Check the endpoint, and any proxy in between.",
  role_failed:
    "The AWS role `{{role}}` cannot be assumed ({{cause}}). Check `{{setting}}`, and that your credentials may assume it.",
  store_setting_missing:
    "This storage cannot be read without `{{setting}}`. Add it to the catalog's settings.",
  store_credentials_missing:
    "`{{file}}` needs credentials ({{cause}}). Set `{{setting}}` in the catalog's settings, or start Bergscope with `{{variable}}`.",
  store_needs_server:
    "`{{setting}}` cannot be used in a browser. Run Bergscope on your machine, or give a token.",
  oss_endpoint_missing:
    "An `oss://` location needs an endpoint, such as `https://oss-cn-hangzhou.aliyuncs.com`. Set `{{setting}}` in the catalog's settings, or start Bergscope with `OSS_ENDPOINT`.",
  google_sign_in_failed:
    "This machine's Google credentials give no token ({{cause}}). Check `{{setting}}`, or sign in with `gcloud auth application-default login`.",
  azure_sign_in_failed:
    "Microsoft Entra gave no token ({{cause}}). Check `{{setting}}`, the client and the tenant, or sign in with `az login`.",
  azure_host_unknown:
    "`{{host}}` is not a host of Azure Storage, so nothing is sent there. If you trust it, set `{{setting}}` in the catalog's settings, or a `BlobEndpoint` in `AZURE_STORAGE_CONNECTION_STRING`.",
  webhdfs_unreachable:
    "WebHDFS does not answer at `{{host}}` ({{cause}}). Bergscope reads HDFS through the name node's web port, not its RPC port. Give that address in `{{setting}}` or in a `webhdfs://` location, or start Bergscope with `HADOOP_CONF_DIR`.",
  hdfs_kerberos: "This HDFS needs Kerberos, which Bergscope does not support.",
  hadoop_site_invalid:
    "`{{file}}` is not a valid file of Hadoop's settings. Correct it, or change `HADOOP_CONF_DIR`.",
} as const;
