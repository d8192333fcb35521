import type { AmbientStores } from "@bergscope/core";
import { azureTokens } from "./azure.ts";
import { googleHeaders } from "./google.ts";
import { hadoopSettings, upload } from "./hadoop.ts";

export const ambientStores = (): AmbientStores => ({
  variables: process.env,
  googleHeaders: googleHeaders(),
  azureToken: azureTokens(),
  hadoop: hadoopSettings(),
  upload,
});
