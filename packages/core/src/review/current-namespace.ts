import { agreement, fits, type NameSearch } from "../catalog/names.ts";
import { safe } from "../changes/result.ts";
import { problem } from "../problems/problem.ts";
import { pathLabel } from "../schema/walk.ts";
import type { SqlDialect } from "../shapes/change.ts";
import type { Problem } from "../shapes/problem.ts";
import type { ReviewFinding } from "../shapes/review.ts";
import type { Path } from "../sql/ast.ts";
import type { CommandOf } from "../sql/commands.ts";

/** Follows USE, and completes the names of tables as an engine would. */
export class CurrentNamespace {
  readonly #open: NameSearch;
  readonly #dialect: SqlDialect;
  readonly #created: Path[] = [];
  #catalog: string | undefined;
  #namespace: Path = [];

  constructor(open: NameSearch, dialect: SqlDialect) {
    this.#open = open;
    this.#dialect = dialect;
  }

  #isCatalog(name: string | undefined): boolean {
    return (
      name !== undefined &&
      [this.#catalog, ...this.#open.namespaces.map(([catalog]) => catalog)].some(
        (catalog) => catalog?.toLowerCase() === name.toLowerCase(),
      )
    );
  }

  #isNamespace(path: Path): boolean {
    return this.#open.namespaces.some((place) => place.length > 1 && fits(path, place.slice(1)));
  }

  /** A namespace's name with the catalog in use, unless it starts with another. */
  #split(path: Path): { catalog: string | undefined; namespace: Path } {
    const hasCatalog =
      path.length > 1
        ? this.#dialect !== "spark" || this.#isCatalog(path[0]) || !this.#isNamespace(path)
        : this.#dialect === "spark" && this.#isCatalog(path[0]) && !this.#isNamespace(path);
    return hasCatalog
      ? { catalog: path[0], namespace: path.slice(1) }
      : { catalog: this.#catalog, namespace: path };
  }

  wholeNamespace(path: Path): Path {
    const { catalog, namespace } = this.#split(path);
    return [catalog ?? [], namespace].flat();
  }

  create(path: Path): void {
    this.#created.push(this.wholeNamespace(path));
  }

  /** Even a refused USE is followed, lest its statements be judged on tables elsewhere. */
  use(command: CommandOf<"use">): ReviewFinding {
    const { catalog, namespace } =
      command.catalog === undefined
        ? this.#split(command.path)
        : { catalog: command.catalog, namespace: [] };
    const misread = command.isNamespace && this.misreadCatalog(command.path);
    [this.#catalog, this.#namespace] = [catalog, namespace];
    const params = { namespace: pathLabel([catalog ?? [], namespace].flat()) };
    if (misread) return { verdict: "refused", ...misread };
    return (
      this.doubtAbout(catalog, namespace, problem("namespace_unseen", params)) ??
      safe(problem("namespace_used", params))
    );
  }

  /** After USE NAMESPACE and RENAME TO, Spark takes a catalog's name for a level of the namespace. */
  misreadCatalog(path: Path, catalogs: (string | undefined)[] = []): Problem | undefined {
    const [first] = path;
    const startsWithCatalog =
      this.#isCatalog(first) ||
      catalogs.some((each) => each && each.toLowerCase() === first?.toLowerCase());
    const exists =
      this.#isNamespace(path) || this.#created.some((place) => fits(path, place.slice(1)));
    return this.#dialect === "spark" && path.length > 1 && startsWithCatalog && !exists
      ? problem("catalog_misread", { namespace: pathLabel(path) })
      : undefined;
  }

  /** Nothing if the namespace exists. `unseen` is said of one that may. */
  doubtAbout(
    catalog: string | undefined,
    namespace: Path,
    unseen: Problem,
  ): ReviewFinding | undefined {
    const isOpen = (place: Path) => agreement([catalog ?? ""], place.slice(0, 1)) > 0;
    const { namespaces, problems } = this.#open;
    const inCatalog = catalog === undefined ? [] : namespaces.filter(isOpen);
    // A catalog that is not open by this name may be an engine's name for one that is.
    const candidates = inCatalog.length ? inCatalog : catalog && problems.length ? [] : namespaces;
    if (
      !namespace.length ||
      [...candidates, ...this.#created].some((place) => fits(namespace, place))
    )
      return undefined;
    // A catalog that stands alone lists its empty namespaces too.
    if (catalog && !problems.length && inCatalog.some((place) => place.length === 1))
      return {
        verdict: "refused",
        ...problem("namespace_missing", { catalog, namespace: pathLabel(namespace) }),
      };
    return { verdict: "unjudged", ...unseen };
  }

  qualify(path: Path): Path {
    const catalog = this.#catalog ?? [];
    if (path.length === 1) return [catalog, this.#namespace, path].flat();
    const isWhole =
      path.length > 2 ||
      (this.#dialect === "spark" &&
        this.#isCatalog(path[0]) &&
        !this.#isNamespace(path.slice(0, 1)));
    return isWhole ? path : [catalog, path].flat();
  }
}
