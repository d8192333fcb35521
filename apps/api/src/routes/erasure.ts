import { newRouter, type Services } from "../http/router.ts";

export const erasureRoutes = (_: Services) => newRouter();
