import { fail } from "../../problems/problem.ts";
import type { Properties } from "../storage.ts";
import type { AmbientStores } from "./ambient.ts";
import { readXml } from "./xml.ts";

type Hadoop = Awaited<ReturnType<AmbientStores["hadoop"]>>;

const parsed = new WeakMap<Hadoop, Properties>();

function propertiesOf({ siteFiles }: Hadoop): Properties {
  const site: Properties = {};
  for (const { file, bytes } of siteFiles) {
    const textsAt = readXml(bytes, "configuration") ?? fail("hadoop_site_invalid", { file });
    for (const property of textsAt.each("property")) {
      const [name, value = ""] = ["name", "value"].map((part) => property(part)[0]?.trim());
      if (name) site[name] = value;
    }
  }
  const expanded = (value: string) =>
    value.replace(/\$\{([^}]+)\}/g, (whole, name) => site[name] ?? whole);
  return Object.fromEntries(Object.entries(site).map(([name, value]) => [name, expanded(value)]));
}

/** The machine's Hadoop settings, and the user that Hadoop's own client would act as. */
export async function hadoopOf(ambient: AmbientStores | undefined, anew: boolean) {
  const hadoop = await ambient?.hadoop(anew);
  if (!hadoop) return { site: {} };
  const site = parsed.get(hadoop) ?? propertiesOf(hadoop);
  parsed.set(hadoop, site);
  return { site, user: hadoop.user };
}
