import { useLocation } from "@tanstack/react-router";

export const VIEWS = ["overview", "history", "files", "data", "change"] as const;

/** The view that is open, so that another table opens in the same one. */
export const useView = () =>
  useLocation({
    select: ({ pathname }) => VIEWS.find((view) => pathname.endsWith(`/${view}`)) ?? "history",
  });
