import type { Catalog } from "../catalog/catalog.ts";
import { openTable } from "../catalog/table.ts";
import { currentSnapshot } from "../metadata/snapshots.ts";
import { kindOf, type ProblemCode } from "../problems/messages.ts";
import { problem, problemOf } from "../problems/problem.ts";
import type { Problem } from "../shapes/problem.ts";
import type { TableEntry } from "../shapes/table.ts";
import { tablesBelow } from "./listing.ts";

type Step = "reaching" | "signing_in" | "listing" | "reading_storage";

/** Any other failure of a server is one of listing. */
const STEPS: Partial<Record<ProblemCode, Step>> = {
  unreachable: "reaching",
  not_a_catalog: "reaching",
  wrong_region: "reaching",
  not_a_metastore: "reaching",
  certificate_untrusted: "reaching",
  catalog_redirected: "reaching",
  client_certificate_refused: "signing_in",
  endpoint_untrusted: "signing_in",
  not_glue: "reaching",
  database_tls_failed: "reaching",
  kerberos_unsupported: "signing_in",
  database_login_failed: "signing_in",
  glue_credentials_refused: "signing_in",
  sign_in_failed: "signing_in",
  cloud_identity_missing: "signing_in",
  token_refused: "signing_in",
  credentials_missing: "signing_in",
  credentials_expired: "signing_in",
  profile_failed: "signing_in",
  role_failed: "signing_in",
  google_sign_in_failed: "signing_in",
  azure_sign_in_failed: "signing_in",
  store_credentials_missing: "signing_in",
  hdfs_kerberos: "signing_in",
  webhdfs_unreachable: "reaching",
  azure_host_unknown: "reaching",
  oss_endpoint_missing: "reaching",
  store_reply_invalid: "reaching",
};

const stepOf = ({ code, params }: Problem): Step =>
  // A token endpoint that does not answer says nothing about the catalog's own address.
  /oauth2/.test(`${params.setting}`) ? "signing_in" : (STEPS[code as ProblemCode] ?? "listing");

/** Adds to a server's failure the step of opening that it belongs to, and the setting to check. */
export function withStep(failure: Problem, settings: Partial<Record<Step, string>>, known?: Step) {
  if (!known && kindOf(failure.code) !== "remote" && !(failure.code in STEPS)) return failure;
  const step = known ?? stepOf(failure);
  const setting = failure.params.setting ?? settings[step];
  const sentences = [problem(`step_${step}`, {}), failure];
  if (setting && !failure.message.includes(`\`${setting}\``))
    sentences.push(problem("setting_at_fault", { setting }));
  return {
    code: failure.code,
    params: { ...failure.params, step, ...(setting && { setting }) },
    message: sentences.map(({ message }) => message).join(" "),
  };
}

/** How many pages of a catalog are asked for a table to try. */
const LOOKS = 4;

async function anyTable(catalog: Catalog, listed: TableEntry[]): Promise<TableEntry | undefined> {
  if ("list" in catalog) return listed.find((each) => each.catalogLocation === catalog.location);
  let looks = 0;
  for await (const batch of tablesBelow(catalog))
    if (!Array.isArray(batch) || batch.length || ++looks === LOOKS)
      return Array.isArray(batch) ? batch[0] : undefined;
  return undefined;
}

/** A catalog may answer while its storage does not. This tries one file of one table. */
export async function checkStorage(catalog: Catalog, listed: TableEntry[]): Promise<Problem[]> {
  if ("list" in catalog && !catalog.isManaged) return [];
  try {
    const entry = await anyTable(catalog, listed);
    const handle = entry && (await catalog.find(entry.id));
    const table = handle && (await openTable(handle));
    const file = table && currentSnapshot(table.metadata)?.manifestList;
    if (file) await table.files.open(file);
    return [];
  } catch (error) {
    const failure = problemOf(error);
    // What is wrong with that one table, or with the catalog, is said where it is met.
    const isOfStorage = kindOf(failure.code) === "remote" || failure.code === "scheme_unsupported";
    return isOfStorage && !("catalog" in failure.params)
      ? [withStep(failure, {}, "reading_storage")]
      : [];
  }
}
