import { getRouteApi } from "@tanstack/react-router";
import type { HomeSearch } from "./search.ts";

const route = getRouteApi("/");

/** What is searched for, sorted and narrowed, which lives in the URL. */
export function useHomeSearch() {
  const navigate = route.useNavigate();
  const set = (changes: HomeSearch) =>
    navigate({ search: (old) => ({ ...old, ...changes }), replace: true });
  return [route.useSearch(), set] as const;
}
