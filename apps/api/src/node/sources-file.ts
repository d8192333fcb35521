import { fail } from "@bergscope/core";
import { savedSourceShape } from "@bergscope/core/shapes";
import { z } from "zod";
import { idOf, type SavedSources } from "../sources/saved.ts";
import { fileLock } from "./file-lock.ts";
import { fileStorage } from "./file-storage.ts";

const VERSION = 1;
const fileShape = z.object({ version: z.literal(VERSION), sources: z.array(savedSourceShape) });

/** `sources.json` in the data folder. One that cannot be read is never written over. */
export function sourcesFile(dataDir: string): SavedSources {
  const file = `${dataDir}/sources.json`;

  async function read() {
    const bytes = (await fileStorage.stat(file)) && (await fileStorage.read(file));
    const text = new TextDecoder().decode(bytes);
    let json: unknown = { version: VERSION, sources: [] };
    try {
      if (text.trim()) json = JSON.parse(text);
    } catch {
      fail("sources_file_invalid", { file, cause: "JSON" });
    }
    if (z.object({ version: z.number().gt(VERSION) }).safeParse(json).success)
      fail("sandbox_too_new", { file });
    const { data, error } = fileShape.safeParse(json);
    const { sources } =
      data ??
      fail("sources_file_invalid", { file, cause: error.issues[0]?.path.join(".") || "JSON" });
    return new Map(sources.map((saved) => [idOf(saved), saved]));
  }

  return {
    read,
    update: (edit) =>
      fileLock(file)(async () => {
        const saved = await read();
        edit(saved);
        const json = JSON.stringify({ version: VERSION, sources: [...saved.values()] }, null, 2);
        await fileStorage.replace(file, new TextEncoder().encode(`${json}\n`));
      }),
  };
}
