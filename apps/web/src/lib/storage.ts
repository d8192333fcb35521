import { exactJson } from "./exact-json.ts";

/** A value in browser storage. A new `version` has a key of its own, so it must carry the old value over. */
export function storedValue<Value>(
  name: string,
  version: number,
  isValid: (value: unknown) => value is Value,
  area: "localStorage" | "sessionStorage" = "localStorage",
) {
  const key = `bergscope.${name}.v${version}`;
  return {
    read(): Value | undefined {
      try {
        const value: unknown = JSON.parse(globalThis[area].getItem(key) ?? "null");
        return isValid(value) ? value : undefined;
      } catch {
        return undefined;
      }
    },
    write(value: Value | undefined): void {
      try {
        if (value === undefined) globalThis[area].removeItem(key);
        else globalThis[area].setItem(key, exactJson(value));
      } catch {
        // Storage that is blocked or full only costs the value at the next reload.
      }
    },
    /** Calls back whenever another tab writes the value. */
    watch(onWritten: () => void): void {
      addEventListener("storage", (event) => event.key === key && onWritten());
    },
  };
}
