import { AwsV4Signer } from "aws4fetch";
import { z } from "zod";
import { fail } from "../../problems/problem.ts";
import { fromUtf8 } from "../../schema/bytes.ts";
import { awsChoice, awsEndpoint, awsIdentity, awsSettings } from "../../storage/remote/aws.ts";
import { type HttpReply, pause } from "../../storage/remote/http-client.ts";
import type { Properties } from "../../storage/storage.ts";
import type { CatalogContext } from "../context.ts";
import { type BrowsedMetastore, browsedCatalog } from "./browsed.ts";

export const GLUE_SETTINGS = ["uri", "glue.id", "glue.endpoint", ...awsSettings("glue")];

/** The most that Glue gives. */
const PAGE = { MaxResults: 100 };
const THROTTLED = /^(Throttling|OperationTimeout|TooManyRequests)/;
const SIGNED_OUT =
  /^(UnrecognizedClient|ExpiredToken|Invalid(Signature|ClientToken)|IncompleteSig)/;

const NextToken = z.string().nullish();
const tableShape = z
  .object({ Name: z.string(), Parameters: z.record(z.string(), z.string()).nullish() })
  .transform(({ Name, Parameters }) => ({ name: Name, parameters: Parameters ?? {} }));
const databaseShape = z.object({ Name: z.string() });
const databasesShape = z.object({
  DatabaseList: z.array(databaseShape),
  NextToken,
});
const tablesShape = z.object({ TableList: z.array(tableShape).default([]), NextToken });
const errorShape = z.object({ __type: z.string(), message: z.string(), Message: z.string() });

function jsonOf({ bytes }: HttpReply): unknown {
  try {
    return JSON.parse(fromUtf8(bytes));
  } catch {
    return undefined;
  }
}

/** AWS names an error in a header or in the body, and may put its namespace around it. */
function errorOf(reply: HttpReply) {
  const body =
    reply.status === 200 ? {} : (errorShape.partial().safeParse(jsonOf(reply)).data ?? {});
  const named = reply.headers.get("x-amzn-errortype") ?? body.__type ?? "";
  return { type: named.replace(/:.*|.*#/g, ""), message: body.Message ?? body.message ?? "" };
}

const isAbsent = (reply: HttpReply) => errorOf(reply).type === "EntityNotFoundException";

async function endpointOf(own: Properties, region: string, context: CatalogContext) {
  const stated =
    own["glue.endpoint"] ||
    (await context.ambientGlueEndpoint?.(awsChoice(own, "glue").profile?.name));
  if (!stated) return awsEndpoint("glue", region);
  if (!/^https?:\/\/[^@?#]+$/i.test(stated) || !URL.canParse(stated))
    fail("store_setting_invalid", { setting: "glue.endpoint" });
  return stated.replace(/\/+$/, "");
}

export async function openGlueCatalog(name: string, own: Properties, context: CatalogContext) {
  const { http, ambientS3 } = context;
  const identity = (anew = false) => awsIdentity(own, "glue", ambientS3, anew);
  const region =
    (await identity()).region ??
    fail("catalog_setting_missing", { catalog: name, setting: "glue.region" });
  const endpoint = await endpointOf(own, region, context);
  const CatalogId = own["glue.id"] || undefined;
  const profile = awsChoice(own, "glue").profile?.name;
  // Without an id the catalog is that of the credentials' account, so two may share an endpoint.
  const account =
    CatalogId ?? (profile ? `?profile=${profile}` : name !== "glue" && `?name=${name}`);
  const regional = endpoint.includes(region) ? endpoint : `${endpoint}/${region}`;
  const location = account ? `${regional}/${account}` : regional;
  const secrets = new Set<string>();

  const send = (action: string, request: object, anew: boolean) =>
    http.retrying(async () => {
      const credentials =
        (await identity(anew)).credentials ??
        fail("credentials_missing", {
          file: endpoint,
          cause: "Glue",
          setting: "glue.profile-name",
        });
      for (const secret of Object.values(credentials)) if (secret) secrets.add(secret);
      const unsigned = {
        url: `${endpoint}/`,
        method: "POST",
        body: JSON.stringify({ CatalogId, ...request }),
        headers: {
          "content-type": "application/x-amz-json-1.1",
          "x-amz-target": `AWSGlue.${action}`,
        },
      };
      const signer = new AwsV4Signer({ ...unsigned, ...credentials, region, service: "glue" });
      const headers = Object.fromEntries((await signer.sign()).headers);
      return { ...unsigned, headers, limit: "metadataBytes" as const };
    });

  /** Glue throttles with a 400, which nothing else would try again. */
  async function ask(action: string, request: object): Promise<HttpReply> {
    for (let attempt = 1, anew = false; ; attempt++) {
      const reply = await send(action, request, anew);
      const { type } = errorOf(reply);
      if (SIGNED_OUT.test(type) && !anew) anew = true;
      else if (!THROTTLED.test(type) || attempt >= http.options.attempts) return reply;
      else await pause(http.options.backoffMs * 2 ** attempt * (0.5 + Math.random()));
    }
  }

  function parse<Result>(shape: z.ZodType<Result>, reply: HttpReply): Result {
    const body = reply.status === 200 ? shape.safeParse(jsonOf(reply)).data : undefined;
    if (body) return body;
    const { type, message } = errorOf(reply);
    // A refused signature comes back with the request that was signed, and so with its token.
    const said = [...secrets].reduce((text, secret) => text.replaceAll(secret, "…"), message);
    const cause = `${type || `HTTP ${reply.status}`}${said && `: ${said.split("\n")[0]?.slice(0, 300)}`}`;
    if (SIGNED_OUT.test(type)) {
      const keys = ["glue", "client"].flatMap((of) => [
        `${of}.access-key-id`,
        `${of}.profile-name`,
      ]);
      const setting = keys.find((key) => own[key]) ?? "AWS_PROFILE";
      return fail("glue_credentials_refused", { location: endpoint, cause, setting });
    }
    if (type.startsWith("AccessDenied") || reply.status === 403)
      return fail("catalog_denied", { catalog: location, cause });
    if (type || reply.status >= 500) return fail("catalog_failed", { catalog: location, cause });
    return fail("not_glue", { location: endpoint, cause, setting: "glue.endpoint" });
  }

  const metastore: BrowsedMetastore = {
    source: "glue",
    product: "Glue Data Catalog",
    location,
    hosts: [new URL(endpoint).hostname],

    async databases() {
      const names: string[] = [];
      let token: string | undefined;
      do {
        const page = parse(
          databasesShape,
          await ask("GetDatabases", { ...PAGE, NextToken: token }),
        );
        names.push(...page.DatabaseList.map(({ Name }) => Name));
        token = page.NextToken || undefined;
      } while (token);
      return names;
    },

    async hasDatabase(Name) {
      const reply = await ask("GetDatabase", { Name });
      return (
        !isAbsent(reply) &&
        parse(z.object({ Database: databaseShape }), reply).Database.Name === Name
      );
    },

    async batch(DatabaseName, token) {
      const request = { DatabaseName, ...PAGE, NextToken: token || undefined };
      const page = parse(tablesShape, await ask("GetTables", request));
      return { tables: page.TableList, next: page.NextToken || undefined };
    },

    async table(DatabaseName, Name) {
      const reply = await ask("GetTable", { DatabaseName, Name });
      if (isAbsent(reply)) return undefined;
      return parse(z.object({ Table: tableShape }), reply).Table;
    },
  };

  // Opened by the word `glue` it has no settings for S3, so its files are read as Glue is.
  const forFiles = own.uri === "glue" && {
    "client.region": region,
    ...(profile && { "client.profile-name": profile }),
  };
  return browsedCatalog(name, metastore, { ...forFiles, ...own }, context);
}
