/** A view's metadata, whose current version is the last of these queries. */
export function viewMetadata(queries, { namespace = ["sales"], location = "/views/v" } = {}) {
  return {
    "view-uuid": crypto.randomUUID(),
    "format-version": 1,
    location,
    "current-version-id": queries.length,
    schemas: [{ "schema-id": 0, type: "struct", fields: [] }],
    versions: queries.map((sql, at) => ({
      "version-id": at + 1,
      "schema-id": 0,
      "timestamp-ms": 0,
      summary: {},
      "default-namespace": namespace,
      representations: [{ type: "sql", sql, dialect: "spark" }],
    })),
    "version-log": [],
  };
}
