import type { FileNode, Version } from "@bergscope/core/shapes";
import { createContext, use } from "react";
import type { Moment, NodeAddress } from "../../api/tree.ts";
import { baseName } from "../../lib/file-names.ts";
import { shortName } from "./names.ts";

/** What every part of the view needs of the whole. */
export interface Navigation {
  moment: Moment;
  /** Oldest first; empty until the history has loaded. */
  versions: Version[];
  select(node: NodeAddress, options?: { replace: boolean }): void;
  goTo(moment: Moment, options?: { replace: boolean }): void;
}

export const NavigationContext = createContext<Navigation | null>(null);

export function useNavigation(): Navigation {
  const navigation = use(NavigationContext);
  if (!navigation) throw new Error("useNavigation needs a NavigationContext above it");
  return navigation;
}

type Addressed = Pick<FileNode, "path"> & { manifest?: string | null; offset?: number | null };

export const addressOf = ({ path, manifest, offset }: Addressed): NodeAddress => ({
  path,
  manifest: manifest ?? undefined,
  offset: offset?.toString(),
});

export const versionAt = (versions: Version[], path: string) =>
  versions.find(({ name }) => name === baseName(path));

/** `v13` or `00013`, or the start of a name that has no number. */
export const versionLabel = (path: string): string =>
  /^v?\d+(?=[.-])/.exec(baseName(path))?.[0] ?? shortName(baseName(path).replace(/\..*/, ""), 6);
