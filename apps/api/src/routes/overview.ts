import { newRouter, type Services } from "../http/router.ts";

export const overviewRoutes = (_: Services) => newRouter();
