import { BergscopeError } from "@bergscope/core";
import { serve } from "./commands/serve.ts";
import { parseOptions } from "./options.ts";

try {
  await serve(parseOptions(process.argv));
} catch (error) {
  if (!(error instanceof BergscopeError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
