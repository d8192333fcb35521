import type { Problem } from "../shapes/problem.ts";

/** Whether a catalog answers, but will not list a place. What lies there may yet be opened by name. */
export const isRefusedListing = ({ code }: Pick<Problem, "code">): boolean =>
  ["namespaces_unlisted", "listing_unoffered", "catalog_denied", "database_unlisted"].includes(
    code,
  );
