import { useState } from "react";

/**
 * The value as it was when the pointer came, if tables were being read then, and for as long as the
 * pointer stays: a link must not move away under it. A new `key` shows the user's own change at once.
 */
export function useHeld<Value>(value: Value[], isReading: boolean, key = "") {
  const [held, setHeld] = useState<{ value: Value[]; key: string }>();
  const props = {
    // A pointer that only happens to rest where the list appears enters it without moving.
    onPointerMove() {
      if (isReading && value.length && held?.key !== key) setHeld({ value, key });
    },
    onPointerLeave: () => setHeld(undefined),
  };
  const isHeld = held?.key === key && held.value !== value;
  return [isHeld ? held.value : value, props, isHeld] as const;
}
