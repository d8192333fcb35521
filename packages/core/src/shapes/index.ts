/** The plain data that enters and leaves core, described once for TypeScript and OpenAPI. */
export * from "./change.ts";
export * from "./columns.ts";
export * from "./difference.ts";
export * from "./history.ts";
export * from "./hive.ts";
export * from "./inspection.ts";
export * from "./manifests.ts";
export * from "./match.ts";
export * from "./mentions.ts";
export * from "./preview.ts";
export * from "./problem.ts";
export * from "./review.ts";
export * from "./rows.ts";
export * from "./scan.ts";
export * from "./schema.ts";
export * from "./table.ts";
export * from "./tree.ts";
