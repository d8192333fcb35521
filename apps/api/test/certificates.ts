import { createCA, createCert } from "mkcert";

const place = { countryCode: "NL", state: "-", locality: "-", validity: 2 };

export const [ca, otherCa] = await Promise.all(
  ["Lake", "Other"].map((organization) => createCA({ ...place, organization })),
);

/** Both from `ca`: one for a server on loopback, and one for its client. */
export const [host, client] = await Promise.all(
  ["127.0.0.1", "client"].map((name) => createCert({ ca, domains: [name], validity: 2 })),
);
