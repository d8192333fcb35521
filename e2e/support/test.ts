import { test as base, expect } from "@playwright/test";
import { fixturePath, type Server, startServer } from "./server.ts";
import { type StaticSite, serveStaticSite } from "./static-site.ts";

interface TestFixtures {
  /** Starts a server for a test that writes. Of the demo it has only `user_events` and `orders`. */
  freshServer: (...args: string[]) => Promise<Server>;
  /** A server for this test alone, with the whole demo, as on a first start. */
  demoServer: Server;
  /** The static build. Any request for something other than one of its files fails the test. */
  staticSite: StaticSite;
  /** Excuses console errors that match, such as the browser's own line about a 4xx reply. */
  allowConsoleError: (pattern: RegExp) => void;
}

interface WorkerFixtures {
  /** Shared between tests, so only read from it. It has the sandbox and the project's tables. */
  server: Server;
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  server: [
    async ({ browserName: _ }, use) => {
      const server = await startServer([fixturePath()]);
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],

  freshServer: async ({ page }, use) => {
    const servers: Server[] = [];
    await use(async (...args) => {
      const server = await startServer(args, { hasShopTables: false });
      servers.push(server);
      return server;
    });
    // An open page would report its lost requests as errors.
    await page.close();
    await Promise.all(servers.map((server) => server.stop()));
  },

  demoServer: async ({ page }, use) => {
    const server = await startServer([]);
    await use(server);
    await page.close();
    await server.stop();
  },

  staticSite: async ({ context, page }, use) => {
    const { site, strays, stop } = await serveStaticSite();
    const own = [site.url, site.plainHttpUrl, "data:", "blob:"];
    context.on("request", (request) => {
      if (!own.some((start) => request.url().startsWith(start))) strays.push(request.url());
    });
    await use(site);
    await page.close();
    stop();
    expect(strays, "requests outside the static site").toEqual([]);
  },

  allowConsoleError: [
    async ({ context }, use) => {
      const errors: string[] = [];
      const allowed: RegExp[] = [];
      context.on("weberror", (error) => errors.push(String(error.error())));
      context.on("console", (message) => {
        if (message.type() === "error") errors.push(message.text());
      });
      await use((pattern) => allowed.push(pattern));
      const unexpected = errors.filter((text) => !allowed.some((pattern) => pattern.test(text)));
      expect(unexpected, "console errors").toEqual([]);
    },
    { auto: true },
  ],
});

export { expect, fixturePath };
