import { fail } from "../../problems/problem.ts";
import type { Properties } from "../../storage/storage.ts";

/** libpq's words. `prefer` and `require` encrypt without checking who the server is. */
export type TlsMode = "disable" | "prefer" | "require" | "verify-ca" | "verify-full";

export interface DatabaseAddress {
  dialect: "postgresql" | "mysql";
  /** The address in one spelling, without its user and parameters. */
  label: string;
  /** A name, an IP address, or the path of a socket. */
  host: string;
  port: number;
  database: string;
  user?: string;
  password?: string;
  /** PostgreSQL's options for the session. */
  options?: string;
  timeoutMs?: number;
  /** `ca`, `cert` and `key` are PEM files. */
  tls: { mode?: TlsMode; ca?: string; cert?: string; key?: string; passphrase?: string };
}

/** SQLAlchemy's spelling, with any driver, or JDBC's. */
export const DATABASE_URL = /^(?:jdbc:)?(postgres(?:ql)?|mysql|mariadb)(?:\+\w+)?:\/\//i;

const PLACE =
  /(?<host>[\w.-]*|\[[\da-f:.]+\])(?::(?<port>\d{1,5}))?(?:\/(?<database>[^?@]*))?(?:\?(?<query>.*))?$/
    .source;
/** As SQLAlchemy does, this takes a password with `/`, `?` or `#` in it, which a URL may not have. */
const SPELLINGS = [`^${PLACE}`, `^(?<user>[^:/]*?)(?::(?<password>.*?))?@${PLACE}`].map(
  (pattern) => new RegExp(pattern, "i"),
);

const TLS_MODES = new Map<string, TlsMode>([
  ["disable", "disable"],
  ["disabled", "disable"],
  ["allow", "prefer"],
  ["prefer", "prefer"],
  ["preferred", "prefer"],
  ["require", "require"],
  ["required", "require"],
  ["trust", "require"],
  ["verify-ca", "verify-ca"],
  ["verify-full", "verify-full"],
  ["verify-identity", "verify-full"],
]);

/** Going on without one of these could reach another server, or trust one that should not be. */
const GUARDING =
  /ssl|tls|cert|trust|keystore|gss|krb|kerberos|jaas|auth|binding|service|passfile|socketfactory|hostaddr|readdefault|plugin/;
/** They say nothing that Bergscope does not do anyway. */
const IMPLIED =
  /^(charset|useunicode|characterencoding|clientencoding|allowpublickeyretrieval|schemaversion|strictmode|initcatalogtables)$/;

const flat = (name: string) => name.toLowerCase().replace(/[_-]/g, "");

/** A connection's parameters, by any of the spellings that drivers have for them. */
class Parameters {
  readonly #given = new Map<string, { name: string; value: string; setting: string }>();

  constructor(query: string, properties: Properties) {
    for (const [name, value] of new URLSearchParams(query))
      this.#given.set(flat(name), { name, value, setting: "uri" });
    for (const [name, value] of Object.entries(properties))
      if (name.startsWith("jdbc."))
        this.#given.set(flat(name.slice(5)), { name, value, setting: name });
  }

  /** The value of the first of these that is given. One that `read` makes nothing of is refused. */
  read<Value>(names: string[], read: (value: string) => Value | undefined): Value | undefined {
    const [first] = names.flatMap((name) => this.#given.get(name) ?? []);
    for (const name of names) this.#given.delete(name);
    if (!first) return undefined;
    const { name, value, setting } = first;
    return read(value) ?? fail("database_parameter_refused", { name, setting });
  }

  text = (...names: string[]) => this.read(names, (value) => value) || undefined;

  flag = (...names: string[]) =>
    this.read(
      names,
      (value) =>
        /^(true|yes|on|1|)$/i.test(value) ||
        (/^(false|no|off|0)$/i.test(value) ? false : undefined),
    );

  /** The names of those that nothing has read. */
  unused(): string[] {
    return [...this.#given].flatMap(([key, { name, setting }]) => {
      if (GUARDING.test(key)) fail("database_parameter_refused", { name, setting });
      return IMPLIED.test(key) ? [] : name;
    });
  }
}

const modeNamed = (text: string) => TLS_MODES.get(text.toLowerCase().replace("_", "-"));

function postgresTls(given: Parameters): DatabaseAddress["tls"] {
  // JDBC's `ssl` is a flag, and asyncpg's a mode.
  const brief = given.read(["ssl"], (value) =>
    /^(true|)$/i.test(value) ? "verify-full" : modeNamed(value.replace(/^false$/i, "prefer")),
  );
  for (const name of ["gssencmode", "channelbinding"])
    given.read([name], (value) => /^(disable|allow|prefer)$/i.test(value) || undefined);
  return { mode: given.read(["sslmode"], modeNamed) ?? brief, ca: given.text("sslrootcert") };
}

function mysqlTls(given: Parameters, isMariaJdbc: boolean): DatabaseAddress["tls"] {
  const stated = given.read(["sslmode"], modeNamed);
  const ca = given.text("sslca", "serversslcert");
  const [isOff, isOn] = [given.flag("ssldisabled"), given.flag("usessl", "ssl")];
  const isRequired = given.flag("requiressl");
  const checksChain = given.flag("sslverifycert", "verifyservercertificate");
  const checksName = given.flag("sslverifyidentity", "sslcheckhostname");
  const implied = (): TlsMode | undefined => {
    if (isOff || isOn === false) return "disable";
    if (checksName || (isOn && isMariaJdbc)) return "verify-full";
    if (ca && checksChain !== false) return checksName === false ? "verify-ca" : "verify-full";
    if (checksChain) return "verify-ca";
    return isOn || isRequired || ca ? "require" : undefined;
  };
  return { mode: stated ?? implied(), ca };
}

/** A `%` that begins no escape stands for itself. */
const decoded = (text: string | undefined) =>
  text?.replace(
    /(%[\da-f]{2})+/gi,
    (escapes) => new URLSearchParams(`_=${escapes}`).get("_") ?? "",
  );

/** Reads a catalog's `uri` and `jdbc.*` settings. No failure quotes them: they may hold a password. */
export function databaseAddress(properties: Properties) {
  const { uri = "" } = properties;
  const [scheme = "", kind = ""] = DATABASE_URL.exec(uri) ?? [];
  const dialect = /^postgres/i.test(kind) ? "postgresql" : "mysql";
  const isPostgres = dialect === "postgresql";
  const invalid = () => fail("database_url_invalid", { scheme, setting: "uri" });
  const parts =
    SPELLINGS.map((spelling) => spelling.exec(uri.slice(scheme.length))?.groups).find(Boolean) ??
    invalid();
  const given = new Parameters(parts.query ?? "", properties);

  const host = given.text("unixsocket", "host") ?? (parts.host || "localhost");
  const port = Number(given.text("port") ?? parts.port ?? (isPostgres ? 5432 : 3306));
  const user = given.text("user") ?? (decoded(parts.user) || undefined);
  const database =
    given.text("dbname", "database") ??
    (decoded(parts.database) || (isPostgres && user) || invalid());
  if (!Number.isInteger(port) || port < 1 || port > 65_535) invalid();

  const isJdbc = /^jdbc/i.test(scheme);
  const timeout = given.read(["connecttimeout"], (text) =>
    /^\d+$/.test(text) ? +text : undefined,
  );
  const schema = isPostgres && given.text("currentschema")?.replace(/[\\ ]/g, "\\$&");
  const options = [isPostgres && given.text("options"), schema && `-c search_path=${schema}`];
  const address: DatabaseAddress = {
    dialect,
    label: `${dialect}://${host.toLowerCase().replaceAll("/", "%2F")}:${port}/${database}`,
    host: host.replace(/^\[|\]$/g, ""),
    port,
    database,
    user,
    password: given.text("password") ?? decoded(parts.password),
    options: options.filter(Boolean).join(" ") || undefined,
    timeoutMs: timeout ? timeout * (isJdbc && !isPostgres ? 1 : 1000) : undefined,
    tls: {
      ...(isPostgres ? postgresTls(given) : mysqlTls(given, isJdbc && /^maria/i.test(kind))),
      cert: given.text("sslcert"),
      key: given.text("sslkey"),
      passphrase: given.text("sslpassword", "sslkeypassword"),
    },
  };
  return { address, unused: given.unused() };
}
