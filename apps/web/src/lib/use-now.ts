import { useEffect, useState } from "react";

const TICK_MS = 30_000;

/** The time of this render. The caller renders again often enough for "5 minutes ago". */
export function useNow(): number {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}
