import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { fail, metastoreAt } from "@bergscope/core";
import { parse, YAMLParseError } from "yaml";
import { locate } from "./locations.ts";

type Properties = Record<string, string>;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

/** `s3: {endpoint: x}` and `s3.endpoint: x` are the same setting. */
function flattened(value: unknown, key = ""): [string, string][] {
  if (!isObject(value)) return [[key, String(value)]];
  return Object.entries(value).flatMap(([name, inner]) =>
    flattened(inner, `${key && `${key}.`}${name.toLowerCase()}`),
  );
}

/** To pass over a file that cannot be read would open a namesake from the next one. */
const textOf = (file: string) =>
  readFile(file, "utf8").catch(({ code = "" }: NodeJS.ErrnoException) =>
    /^(ENOENT|ENOTDIR|EISDIR)$/.test(code)
      ? undefined
      : fail("settings_unreadable", { file, cause: code }),
  );

/** The first file found counts, in PyIceberg's order. */
async function fromFile(): Promise<[string, Properties][]> {
  for (const folder of [process.env.PYICEBERG_HOME, homedir(), process.cwd()]) {
    const file = join(folder ?? "", ".pyiceberg.yaml");
    const text = folder ? await textOf(file) : undefined;
    if (text === undefined) continue;
    try {
      // As text, so that a warehouse named by an account number keeps its zeros.
      const all: unknown = parse(text, { schema: "failsafe", logLevel: "error" });
      const [, catalogs] = Object.entries(all ?? {}).find(([key]) => /^catalog$/i.test(key)) ?? [];
      return Object.entries(isObject(catalogs) ? catalogs : {}).map(([name, settings]) => [
        name.toLowerCase(),
        Object.fromEntries(flattened(settings)),
      ]);
    } catch (error) {
      // The parser's message quotes the line, which may hold a secret.
      fail("settings_invalid", {
        file,
        line: error instanceof YAMLParseError ? (error.linePos?.[0].line ?? 1) : 1,
      });
    }
  }
  return [];
}

async function configured(): Promise<Map<string, Properties>> {
  const catalogs = new Map(await fromFile());
  for (const [variable, value = ""] of Object.entries(process.env)) {
    const [prefix, name, ...key] = variable
      .toLowerCase()
      .split("__")
      .map((part) => part.replaceAll("_", "-"));
    if (prefix !== "pyiceberg-catalog" || !name || !key.length) continue;
    const [known, setting] = [catalogs.get(name), key.join(".")];
    catalogs.set(name, { ...known, [setting]: value || (known?.[setting] ?? "") });
  }
  return catalogs;
}

const WEB = /^https?:\/\//i;
const bare = (uri = "") => uri.replace(/(\/v1)?\/*$/, "");

/**
 * Catalogs that differ only in who signs in, or in a header such as a realm, would share their
 * tables' ids. Each of them gets its `name` as a setting, which tells them apart.
 */
function withTwinsNamed(catalogs: Map<string, Properties>): Map<string, Properties> {
  const placeOf = ({ uri, warehouse, prefix }: Properties) =>
    JSON.stringify([bare(uri), warehouse, prefix]);
  const places = [...catalogs.values()]
    .filter(({ uri = "" }) => WEB.test(uri) || /^thrift:/i.test(uri))
    .map(placeOf);
  return new Map(
    [...catalogs].map(([name, properties]) => {
      const isTwin = places.filter((place) => place === placeOf(properties)).length > 1;
      return [name, isTwin ? { name, ...properties } : properties];
    }),
  );
}

function byUrl(text: string, catalogs: Map<string, Properties>, bringsSettings: boolean) {
  if (!URL.canParse(text))
    fail("location_invalid", { location: text.replace(/\/\/.*@|\?.*/g, "") });
  const { origin, pathname, searchParams, username, password } = new URL(text);
  if (username || password) fail("location_has_secret", {});
  const [uri, warehouse] = [bare(origin + pathname), searchParams.get("warehouse")];
  const address = { uri, ...(warehouse && { warehouse }) };
  // Settings for this very address are meant for it.
  const here = [...catalogs].filter(([, properties]) => bare(properties.uri) === uri);
  const exact = here.filter(([, properties]) => (properties.warehouse || null) === warehouse);
  const meant = exact.length ? exact : here;
  if (meant.length > 1) {
    if (bringsSettings) return { name: uri, properties: address };
    fail("catalog_ambiguous", { catalog: uri, known: meant.map(([name]) => name).join(", ") });
  }
  const [name = uri, known] = meant[0] ?? [];
  return { name, properties: { ...known, ...address } };
}

/** The catalogs of `.pyiceberg.yaml` and the `PYICEBERG_CATALOG__` variables. */
export const catalogSettings = {
  names: async () => [...(await configured()).keys()],

  /** With `bringsSettings`, the caller signs in with settings of its own. */
  async resolve(
    text: string,
    bringsSettings = false,
  ): Promise<{ name: string; properties: Properties }> {
    const catalogs = withTwinsNamed(await configured());
    if (WEB.test(text)) return byUrl(text, catalogs, bringsSettings);
    const name = text.toLowerCase();
    const properties = catalogs.get(name) ?? catalogs.get(name.replaceAll("_", "-"));
    if (properties) return { name: text, properties };
    const metastore = metastoreAt(text);
    if (metastore) {
      const meant = bringsSettings ? [] : [...catalogs].filter(([, { uri }]) => uri === text);
      const [known, other] = meant.map(([, settings]) => settings);
      if (other && !meant.every(([, settings]) => isDeepStrictEqual(settings, known))) {
        const names = meant.map(([each]) => each).join(", ");
        fail("catalog_ambiguous", { catalog: metastore.name, known: names });
      }
      return { ...metastore, properties: { ...known, ...metastore.properties } };
    }
    if (/^sqlite\b.*:\/\/\//.test(text)) return { name: text, properties: { uri: text } };
    if (/\.(db|sqlite3?)$/i.test(text))
      return { name: text, properties: { uri: `sqlite:///${await locate(text)}` } };
    const scheme = /^(jdbc:\w+:(\/\/)?|[\w+]+:\/\/)/.exec(text)?.[0];
    if (scheme) fail("catalog_unsupported", { catalog: `${scheme}…`, type: scheme });
    return fail("catalog_unknown", {
      catalog: text,
      known: [...catalogs.keys()].join(", ") || "-",
    });
  },
};
