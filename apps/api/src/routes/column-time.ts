import { newRouter, type Services } from "../http/router.ts";

export const columnTimeRoutes = (_: Services) => newRouter();
