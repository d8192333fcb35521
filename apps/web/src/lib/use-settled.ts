import { useEffect, useState } from "react";

const TYPING_DELAY_MS = 220;

/** What is typed once the typing has paused; anything else at once. */
export function useSettled<Value extends string | object>(value: Value, isTyped: boolean): Value {
  const [settled, setSettled] = useState(value);
  if (!isTyped && settled !== value) setSettled(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), TYPING_DELAY_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return isTyped ? settled : value;
}
