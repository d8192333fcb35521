declare module "virtual:lesson-outline" {
  /** Made by `lesson-outline.ts` in the app's folder. Of the steps only their number is kept. */
  export const OUTLINE: { id: string; steps: null[] }[];
}
