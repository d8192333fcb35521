import { useSyncExternalStore } from "react";

function mediaQuery(query: string) {
  const list = matchMedia(query);
  function subscribe(listener: () => void) {
    list.addEventListener("change", listener);
    return () => list.removeEventListener("change", listener);
  }
  return () => useSyncExternalStore(subscribe, () => list.matches);
}

// The style sheets repeat these widths.

/** Panes that stand side by side elsewhere stand one below the other. */
export const useIsPhone = mediaQuery("(width < 720px)");
/** A phone, upright or on its side, has no room for two panes that each scroll. */
export const useIsSmall = mediaQuery("(width < 720px), (width < 960px) and (height < 640px)");
/** The rail is a drawer, which leaves a tablet's views the room that they have on a laptop. */
export const useIsNarrow = mediaQuery("(width < 960px)");
/** Nothing may need hover, Shift or a key. */
export const useIsTouch = mediaQuery("(pointer: coarse)");
/** A phone on its side is as wide as a tablet, with no room for panes one above the other. */
export const useIsPhoneTurned = mediaQuery(
  "(pointer: coarse) and (width < 960px) and (height < 500px)",
);
