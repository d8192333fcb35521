import { useState } from "react";

/**
 * The value, but as it was when the pointer came, for as long as that stays and tables are being
 * read: a link must not move away under it. A new `key` shows the user's own change at once.
 */
export function useHeld<Value>(value: Value[], isReading: boolean, key = "") {
  const [held, setHeld] = useState<{ value: Value[]; key: string }>();
  const props = {
    onPointerEnter: () => setHeld({ value, key }),
    onPointerLeave: () => setHeld(undefined),
  };
  const isHeld = isReading && held?.key === key && held.value.length > 0;
  return [isHeld ? held.value : value, props] as const;
}
