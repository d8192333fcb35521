/** A store is at fault, or the settings for it. */
export const STORES = {
  endpoint_untrusted:
    "Only the catalog or the table names `{{endpoint}}`, so this machine's credentials are not sent there. If you trust it, set `{{setting}}` to it in the catalog's settings.",
  store_setting_invalid: "The value of `{{setting}}` cannot be used. Check its spelling.",
  store_reply_invalid:
    "The reply for `{{file}}` is not one that this kind of storage gives. Check the endpoint, and any proxy in between.",
  role_failed:
    "The AWS role `{{role}}` cannot be assumed ({{cause}}). Check `{{setting}}`, and that your credentials may assume it.",
} as const;
