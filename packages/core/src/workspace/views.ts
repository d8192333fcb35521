import pLimit from "p-limit";
import type { Catalog, ViewHandle } from "../catalog/catalog.ts";
import { fullName, shownCatalog } from "../catalog/names.ts";
import { hasCode, problem, problemOf } from "../problems/problem.ts";
import type { Reader } from "../readers/reader.ts";
import { viewReader } from "../readers/views.ts";
import type { Problem } from "../shapes/problem.ts";
import { unlessSilent } from "./patience.ts";

const REQUESTS_AT_ONCE = 8;

/** The views of one catalog by their uuids, and its namespaces if it is browsed. */
export async function readViews(catalog: Catalog) {
  const label = "list" in catalog ? catalog.location : shownCatalog(catalog.name);
  const limit = pLimit(REQUESTS_AT_ONCE);
  const problems: Problem[] = [];
  const namespaces: string[][] = [];
  const unlisted = (location: string) => (cause: string) =>
    problem("views_unlisted", { location, cause });
  let isGone = false;

  /** A catalog that has stopped answering is not waited for again with each view. */
  const ask = <Result>(work: () => Promise<Result>, explain: (cause: string) => Problem) =>
    limit(async () => {
      try {
        return isGone ? undefined : await unlessSilent(label, work());
      } catch (error) {
        if (hasCode(error, "request_cancelled")) throw error;
        isGone ||= hasCode(error, "source_silent") || hasCode(error, "unreachable");
        problems.push((isGone ? unlisted(label) : explain)(problemOf(error).message));
        return undefined;
      }
    });

  async function below(parent: string[]): Promise<ViewHandle[]> {
    if ("list" in catalog) return (await ask(async () => catalog.views?.(), unlisted(label))) ?? [];
    namespaces.push([catalog.name, ...parent]);
    const explain = unlisted([label, ...parent].join("."));
    const [own = [], children = []] = await Promise.all([
      parent.length ? ask(() => catalog.views(parent), explain) : [],
      ask(() => catalog.namespaces(parent), explain),
    ]);
    return [...own, ...(await Promise.all(children.map(below))).flat()];
  }

  async function read({ name, load }: ViewHandle): Promise<{ uuid: string; reader: Reader }[]> {
    const view = fullName(name);
    const loaded = await ask(load, (cause) => problem("view_unloaded", { view, cause }));
    if (loaded?.queries.length) return [{ uuid: loaded.uuid, reader: viewReader(name, loaded) }];
    if (loaded) problems.push(problem("view_without_sql", { view }));
    return [];
  }

  const views = (await Promise.all((await below([])).map(read))).flat();
  return { views, namespaces, problems };
}
