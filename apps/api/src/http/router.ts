import { fail, type Workspace } from "@bergscope/core";
import { OpenAPIHono, z } from "@hono/zod-openapi";
import type { PageSources } from "../sources/page-sources.ts";

/** What the routes serve. */
export interface Services {
  workspace: Workspace;
  /** Turns what a user typed into a location that the workspace can open. */
  locate(typed: string): Promise<string>;
  /** The user's catalog settings. Without them, no catalog can be opened by a request. */
  catalogs?: {
    names(): Promise<string[]>;
    resolve(
      nameOrUrl: string,
      bringsSettings?: boolean,
    ): Promise<{ name: string; properties: Record<string, string> }>;
  };
  /** Whether only the sources given at the start may be opened. */
  isFixed?: boolean;
  /** Without it, what a request opens is forgotten when the server stops. */
  pageSources?: PageSources;
}

export const newRouter = () =>
  new OpenAPIHono({
    defaultHook(result) {
      if (result.success) return;
      const issues = result.error.issues.slice(0, 3);
      fail("request_invalid", {
        cause: issues
          .map(({ path, message }) => `${path.join(".") || "body"}: ${message}`)
          .join("; "),
      });
    },
  });

export const tableParams = z.object({ id: z.string() });

/** A query parameter that is given but empty, as in `?cursor=`, counts as absent. */
export const optional = <Shape extends z.ZodType>(shape: Shape) =>
  z.preprocess((value) => (value === "" ? undefined : value), shape.optional());

export const integer = (bounds = z.int().nonnegative()) =>
  z.preprocess(
    (value) => (typeof value === "string" && /^-?\d+$/.test(value) ? Number(value) : value),
    bounds,
  );

export const fieldParams = tableParams.extend({ fieldId: integer() });
