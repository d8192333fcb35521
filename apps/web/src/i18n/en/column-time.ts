export const columnTime = {} as const;
