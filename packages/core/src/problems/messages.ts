export const MESSAGES = {
  table_not_found: "There is no table with the id `{{id}}`. It may have been deleted or moved.",
} as const;

export type ProblemCode = keyof typeof MESSAGES;
