import type { Source } from "../../../api/sources.ts";

/** The properties that each way of signing in to a REST catalog takes, as PyIceberg names them. */
export const SIGN_INS = {
  none: [],
  token: ["token"],
  client: ["credential", "scope", "oauth2-server-uri"],
} as const;
type SignIn = keyof typeof SIGN_INS;

const KINDS = {
  rest: { address: /^\s*https?:/i, properties: ["warehouse"] },
  database: {
    address: /^\s*(jdbc:)?(postgres|mysql|mariadb)[\w+]*:\/\//i,
    properties: ["jdbc.user", "jdbc.password"],
  },
  glue: { address: /^\s*glue\s*$/i, properties: ["glue.region", "glue.profile-name", "glue.id"] },
} as const;
type Kind = keyof typeof KINDS;

export type Property =
  (typeof KINDS)[Kind]["properties"][number] | (typeof SIGN_INS)[SignIn][number];

export interface Connection {
  catalog: string;
  signIn: SignIn;
  typed: Partial<Record<Property, string>>;
}

export const NO_CONNECTION: Connection = { catalog: "", signIn: "none", typed: {} };

export const isRest = (catalog: string) => KINDS.rest.address.test(catalog);

/** The fields that an address calls for, apart from those of signing in. */
export const propertiesOf = (catalog: string): readonly Property[] =>
  Object.values(KINDS).find(({ address }) => address.test(catalog))?.properties ?? [];

/** Only the fields on show are sent. */
export function catalogSource({ catalog, signIn, typed }: Connection): Source {
  const names = [...propertiesOf(catalog), ...(isRest(catalog) ? SIGN_INS[signIn] : [])];
  const filled = names.filter((name) => typed[name]?.trim());
  return { catalog, properties: Object.fromEntries(filled.map((name) => [name, typed[name]])) };
}

/** The form as it was filled in, but for its secrets. */
export function connectionOf(saved: {
  catalog: string;
  properties: Record<string, string>;
  secrets: string[];
}): Connection {
  const { catalog, properties: typed, secrets } = saved;
  const signIn = secrets.includes("token") ? "token" : secrets.includes("credential") && "client";
  return { catalog, typed, signIn: signIn || "none" };
}
