import type { Properties } from "../storage.ts";
import type { Route } from "./transport.ts";

/** An application that is registered with Microsoft Entra. */
export interface AzureClient {
  tenantId: string;
  clientId: string;
  clientSecret: string;
}

/**
 * What the machine knows of stores other than S3. A token is undefined where it has no credentials,
 * and `anew` says that the last answer was of no use.
 */
export interface AmbientStores {
  variables: Record<string, string | undefined>;
  /** Sends a file to a data node of HDFS, whose unasked `100 Continue` Node's fetch refuses. */
  upload: Route["fetch"];
  /** The headers that Google's application default credentials sign in with, by default for storage. */
  googleHeaders(
    anew: boolean,
    other?: { scopes: string[]; keyFile?: string },
  ): Promise<Record<string, string> | undefined>;
  /** Of this client, or else of Azure's default credentials. */
  azureToken(
    client: AzureClient | undefined,
    anew: boolean,
    scopes?: string[],
  ): Promise<string | undefined>;
  /** The account's name, and the contents of Hadoop's site files. */
  hadoop(
    anew: boolean,
  ): Promise<{ user?: string; siteFiles: { file: string; bytes: Uint8Array }[] }>;
}

/** The variables that are set, under the names of the settings that they stand for. */
export function fromVariables(
  ambient: AmbientStores | undefined,
  names: Record<string, string[]>,
): Properties {
  return Object.fromEntries(
    Object.entries(names).flatMap(([setting, variables]) => {
      const value = variables.map((name) => ambient?.variables[name]).find(Boolean);
      return value ? [[setting, value]] : [];
    }),
  );
}
