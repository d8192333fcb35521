import { fileURLToPath } from "node:url";
import { type Plugin, runnerImport } from "vite";
import type { ListedLesson } from "./src/features/lessons/catalog.ts";

const NAME = "virtual:lesson-outline";
const CATALOG = fileURLToPath(new URL("src/features/lessons/catalog.ts", import.meta.url));

/** The lessons without their texts, which every page would otherwise load for the sake of the rail. */
export const lessonOutline = (): Plugin => ({
  name: NAME,
  resolveId: (id) => (id === NAME ? `\0${NAME}` : undefined),
  async load(id) {
    if (id !== `\0${NAME}`) return undefined;
    const { module, dependencies } = await runnerImport<{ LESSONS: ListedLesson[] }>(CATALOG);
    for (const file of dependencies) this.addWatchFile(file);
    const outline = module.LESSONS.map(({ id, steps }) => ({ id, steps: steps.map(() => null) }));
    return `export const OUTLINE = ${JSON.stringify(outline)};`;
  },
});
