import type { Transport } from "../../storage/remote/transport.ts";
import type { Properties } from "../../storage/storage.ts";

export const transportOf = (own: Properties): Transport => ({
  caBundle: own["ssl.cabundle"],
  clientCert: own["ssl.client.cert"],
  clientKey: own["ssl.client.key"],
});
