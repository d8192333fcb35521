import { fail, type HiveAddress, type HiveClient } from "@bergscope/core";
import pLimit from "p-limit";
import { z } from "zod";
import { callInTurn, demandsSasl, ProtocolError, type Struct } from "./thrift.ts";

// The numbers are the field ids of hive_metastore.thrift.

const CALLS_AT_ONCE = 8;
/** Without INSERT_ONLY_TABLES, a batch that has one such table in it is refused whole. */
const CAPABILITIES = { 1: [2] };
/** The fields in which two calls report a NoSuchObjectException. */
const [NO_SUCH_DATABASE, NO_SUCH_TABLE] = [1, 2];
const DENIAL = /permission denied|access ?(control|denied)|not authori[sz]ed|privilege/i;

const names = z.array(z.string());
const table = z
  .object({ 1: z.string(), 9: z.array(z.tuple([z.string(), z.string()])).default([]) })
  .transform((fields) => ({ name: fields[1], parameters: Object.fromEntries(fields[9]) }));
const exception = z.object({ 1: z.string() });

export function hiveClient({ label, servers, ugi }: HiveAddress): HiveClient {
  const inTurn = pLimit(CALLS_AT_ONCE);
  const [user, ...groups] = ugi ?? [];
  const greeting: [string, Struct][] = user ? [["set_ugi", { 1: user, 2: groups }]] : [];
  let order = servers;

  /** The server that answered last is asked first. */
  async function send(method: string, fields: Struct) {
    let failure: unknown;
    for (const server of order) {
      try {
        const reply = await callInTurn(server, [...greeting, [method, fields]]);
        order = [server, ...servers.filter((other) => other !== server)];
        return reply;
      } catch (error) {
        const { code, message } = error as NodeJS.ErrnoException;
        const wasHeard = code ? ["ECONNRESET", "EPIPE"].includes(code) : message !== "timed out";
        if (wasHeard && (await demandsSasl(server)))
          fail("kerberos_unsupported", { catalog: label });
        failure = failure instanceof ProtocolError ? failure : error;
      }
    }
    const { code, message } = failure as NodeJS.ErrnoException;
    const params = { cause: code ?? message, setting: "uri" };
    if (!(failure instanceof ProtocolError)) return fail("unreachable", { host: label, ...params });
    return fail("not_a_metastore", { location: label, ...params });
  }

  async function call<Result>(
    method: string,
    fields: Struct,
    shape: z.ZodType<Result>,
    absence?: number,
  ): Promise<Result> {
    const reply = await inTurn(send, method, fields);
    const { 0: success, ...thrown } = reply.fields as Record<number, unknown>;
    const isAbsent = !reply.isException && absence !== undefined && absence in thrown;
    const result = shape.safeParse(success);
    if (result.success && (success !== undefined || isAbsent)) return result.data;
    const said = exception.safeParse(reply.isException ? thrown : Object.values(thrown)[0]).data;
    const cause = said?.[1].split("\n")[0]?.slice(0, 300) ?? `no answer to ${method}`;
    // HiveServer2 speaks Thrift too, and is often mistaken for its metastore.
    if (!said || cause.startsWith("Invalid method name"))
      fail("not_a_metastore", { location: label, cause, setting: "uri" });
    return DENIAL.test(cause)
      ? fail("catalog_denied", { catalog: label, cause, setting: "ugi" })
      : fail("catalog_failed", { catalog: label, cause });
  }

  // Version 4 has dropped the calls that these two requests replaced.
  return {
    databases: () => call("get_all_databases", {}, names),
    async hasDatabase(name) {
      const shape = z.object({ 1: z.string() }).optional();
      return (await call("get_database", { 1: name }, shape, NO_SUCH_DATABASE))?.[1] === name;
    },
    tableNames: (database) => call("get_all_tables", { 1: database }, names),
    viewNames: (database) =>
      call("get_tables_by_type", { 1: database, 2: "*", 3: "VIRTUAL_VIEW" }, names),
    async tables(database, wanted) {
      const request = { 1: { 1: database, 2: wanted, 3: CAPABILITIES } };
      const shape = z.object({ 1: z.array(table) });
      return (await call("get_table_objects_by_name_req", request, shape))[1];
    },
    async table(database, name) {
      const request = { 1: { 1: database, 2: name, 3: CAPABILITIES } };
      const shape = z.object({ 1: table }).optional();
      return (await call("get_table_req", request, shape, NO_SUCH_TABLE))?.[1];
    },
  };
}
