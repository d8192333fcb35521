/** The page's only way to the API. `path` is under /api/v1. */
export const transport = (path: string, init: RequestInit) => fetch(`api/v1${path}`, init);
