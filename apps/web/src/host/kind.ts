/** Whether the API runs in a worker of this page, with no server behind it. */
export const IS_STATIC = import.meta.env.MODE === "static";
