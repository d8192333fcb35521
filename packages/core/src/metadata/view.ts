import { z } from "zod";
import { uncompressed } from "../formats/compression.ts";
import { parseJsonInSteps } from "../formats/large-json.ts";
import { checkLimit } from "../problems/limits.ts";
import { decoding, fail } from "../problems/problem.ts";
import { paced } from "../problems/steps.ts";

/** A view's current version. */
export interface ViewDefinition {
  uuid: string;
  /** The same query, in each dialect that it is stored in. */
  queries: { sql: string; dialect: string }[];
  /** Where it is absent, the view's own catalog is meant. */
  defaultCatalog?: string;
  defaultNamespace: string[];
}

const viewShape = z.object({
  "view-uuid": z.string(),
  "current-version-id": z.int(),
  versions: z.array(
    z.object({
      "version-id": z.int(),
      representations: z.array(
        z.object({ type: z.string(), sql: z.string().optional(), dialect: z.string().default("") }),
      ),
      "default-catalog": z.string().nullish(),
      "default-namespace": z.array(z.string()).nullish(),
    }),
  ),
});

export function viewFromJson(document: unknown, file: string): ViewDefinition {
  const { data, error } = viewShape.safeParse(document);
  if (!data) {
    const [issue] = error.issues;
    return fail("file_corrupt", { file, cause: `${issue?.path.join(".")}: ${issue?.message}` });
  }
  const version =
    data.versions.find((each) => each["version-id"] === data["current-version-id"]) ??
    fail("file_corrupt", { file, cause: "its current version is not among its versions" });
  return {
    uuid: data["view-uuid"],
    queries: version.representations.flatMap(({ type, sql, dialect }) =>
      type.toLowerCase() === "sql" && sql !== undefined ? { sql, dialect } : [],
    ),
    defaultCatalog: version["default-catalog"] ?? undefined,
    defaultNamespace: version["default-namespace"] ?? [],
  };
}

export const parseView = (bytes: Uint8Array, file: string): Promise<ViewDefinition> =>
  decoding(file, async () => {
    const plain = await paced(
      uncompressed(bytes, (size) => checkLimit("metadataBytes", size, file)),
    );
    return viewFromJson(await paced(parseJsonInSteps(plain)), file);
  });
