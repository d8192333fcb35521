const STEPS = new Map([
  ["ArrowDown", 1],
  ["ArrowUp", -1],
  ["PageDown", 10],
  ["PageUp", -10],
  ["Home", -Infinity],
  ["End", Infinity],
]);

/** How far down a list a key leads. */
export const keyStep = (key: string): number | undefined => STEPS.get(key);
