import { useSyncExternalStore } from "react";
import { useIsTouch } from "../../../lib/screen.ts";
import { AXIS_HEIGHT, HEADER_HEIGHT, LANE_HEIGHT } from "./layout.ts";

const ROOMY = { lane: LANE_HEIGHT, header: HEADER_HEIGHT, axis: AXIS_HEIGHT };
const DENSE = { lane: 26, header: 45, axis: 70 };
const TOUCHED = { ...ROOMY, lane: 38 };

export type Heights = typeof ROOMY;

const shortWindow = matchMedia("(height < 800px)");

function subscribe(onChange: () => void) {
  shortWindow.addEventListener("change", onChange);
  return () => shortWindow.removeEventListener("change", onChange);
}

/** The heights of the timeline's parts, which are less in a short window and more for a finger. */
export function useHeights(): Heights {
  const usual = useIsTouch() ? TOUCHED : ROOMY;
  return useSyncExternalStore(subscribe, () => (shortWindow.matches ? DENSE : usual));
}
