import { BergscopeError } from "@bergscope/core";
import { meansCheck } from "./commands/check-options.ts";
import { parseOptions } from "./options.ts";
import { installNodePlatform } from "./platform.ts";

installNodePlatform();

// Each command loads only its own code, so that a check starts quickly.
if (await meansCheck(process.argv.slice(2))) {
  const { check } = await import("./commands/check.ts");
  process.exitCode = await check(process.argv.slice(3));
} else {
  try {
    const options = parseOptions(process.argv);
    await (await import("./commands/serve.ts")).serve(options);
  } catch (error) {
    if (!(error instanceof BergscopeError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
