import { fail, problem, problemOf, type Workspace } from "@bergscope/core";
import type { Problem, SourceList, TableList } from "@bergscope/core/shapes";
import type { Services } from "../http/router.ts";
import { idOf, type Saved, type SavedSources, withoutSecrets } from "./saved.ts";

type Properties = Record<string, string>;
export type Wanted = { location: string } | { catalog: string; properties?: Properties };
type Request = Parameters<Workspace["openSources"]>[0][number];

const labelOf = (saved: Saved) => ("location" in saved ? saved.location : saved.catalog);

/** A configured name has its settings already. */
const takesSettings = (catalog: string) => /:\/\/|^glue$/i.test(catalog);

function savedFormOf(wanted: Wanted, request: Request): Saved {
  if ("location" in request) return request;
  const { catalog = request.name, properties = {} } = "catalog" in wanted ? wanted : {};
  // A file's relative path would mean another at a start in another folder.
  const isFile = /\.(db|sqlite3?)$/i.test(catalog) && !catalog.includes("://");
  return withoutSecrets(
    (isFile && request.properties.uri) || catalog,
    takesSettings(catalog) ? properties : {},
  );
}

/** The sources that requests open and close, and that are opened again at the next start. */
export class PageSources {
  readonly #services: Services;
  readonly #store: SavedSources | undefined;
  readonly #saved = new Map<string, Saved>();

  constructor(services: Services, store?: SavedSources) {
    this.#services = services;
    this.#store = store;
  }

  async #resolve(wanted: Wanted): Promise<Request> {
    const { locate, catalogs } = this.#services;
    if ("location" in wanted) return { location: await locate(wanted.location) };
    const { catalog, properties: given = {} } = wanted;
    const { name, properties } = await (catalogs ?? fail("sources_fixed", {})).resolve(
      catalog,
      Object.keys(given).length > 0,
    );
    if (!Object.keys(given).length || !takesSettings(catalog)) return { name, properties };
    // Saved secrets are never mixed with a request's settings, which could send them elsewhere.
    const address = Object.entries(properties).filter(([key]) =>
      /^(type|uri|warehouse)$/.test(key),
    );
    return { name, properties: { ...Object.fromEntries(address), ...given } };
  }

  /** Gives what there is to say of the file that keeps them. */
  async restore(): Promise<Problem[]> {
    try {
      for (const [id, saved] of (await this.#store?.read()) ?? []) this.#saved.set(id, saved);
    } catch (error) {
      return [problemOf(error)];
    }
    const sources = [...this.#saved].map(([id, saved]) => {
      const label = labelOf(saved);
      const [setting] = "secrets" in saved ? saved.secrets : [];
      const resolve = async () =>
        setting ? fail("secret_not_kept", { source: label, setting }) : this.#resolve(saved);
      return { id, label, resolve };
    });
    this.#services.workspace.restoreSources(sources);
    return [];
  }

  async list(): Promise<SourceList> {
    const { workspace, catalogs, isFixed } = this.#services;
    const { opened, startTableId } = workspace.sources;
    return {
      catalogs: workspace.catalogs,
      configured: isFixed ? [] : ((await catalogs?.names()) ?? []),
      canOpen: !isFixed,
      opened: opened.map((each) => ({ ...each, saved: this.#saved.get(each.id) ?? null })),
      startTableId,
    };
  }

  async open(wanted: Wanted, remember: boolean): Promise<TableList> {
    const { workspace, isFixed } = this.#services;
    if (isFixed) fail("sources_fixed", {});
    const request = await this.#resolve(wanted);
    const saved = savedFormOf(wanted, request);
    const id = idOf(saved);
    const list = await workspace.openSource({
      id,
      label: labelOf(saved),
      resolve: async () => request,
    });
    if ("catalog" in wanted && !takesSettings(wanted.catalog)) {
      const settings = Object.keys(wanted.properties ?? {}).join("`, `");
      if (settings)
        list.problems.push(problem("settings_unused", { source: wanted.catalog, settings }));
    }
    if (!this.#store || !remember) return list;
    // It may have taken the place of the same source in another spelling.
    const open = new Set(workspace.sources.opened.map((each) => each.id));
    const replaced = [...this.#saved.keys()].filter((each) => !open.has(each));
    try {
      await this.#update(replaced, [[id, saved]]);
    } catch (error) {
      list.problems.push(problem("source_not_remembered", { cause: problemOf(error).message }));
    }
    return list;
  }

  async #update(removed: string[], added: [string, Saved][] = []): Promise<void> {
    const edit = (saved: Map<string, Saved>) => {
      for (const id of removed) saved.delete(id);
      for (const [id, source] of added) saved.set(id, source);
    };
    await this.#store?.update(edit);
    edit(this.#saved);
  }

  /** Forgets a source, and closes it unless the command line names it. */
  async remove(id: string): Promise<void> {
    const { workspace, isFixed } = this.#services;
    if (isFixed) fail("sources_fixed", {});
    const source = workspace.sources.opened.find((each) => each.id === id);
    if (this.#saved.has(id)) await this.#update([id]);
    else if (source?.isGiven) fail("source_given", { source: source.label });
    workspace.closeSource(id);
  }
}
