import { Command, InvalidArgumentError } from "commander";
import envPaths from "env-paths";
import manifest from "../../../../package.json" with { type: "json" };

export const DEFAULT_PORT = 4750;

export interface Options {
  sources: string[];
  /** Undefined for the default, which gives way to a free port when it is busy. */
  port?: number;
  host: string;
  open: boolean;
  allowWrites?: boolean;
  allowLocation: string[];
  dataDir: string;
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535)
    throw new InvalidArgumentError("Give a number from 0 to 65535.");
  return Number(text);
}

function parseHost(host: string): string {
  if (/^(localhost|127(\.\d{1,3}){3}|::1)$/i.test(host)) return host;
  throw new InvalidArgumentError(
    "Bergscope has no sign-in, so it listens on loopback only: use 127.0.0.1, localhost or ::1.",
  );
}

const EXAMPLES = `
Examples:
  bergscope                              the sandbox and its demo tables
  bergscope ./warehouse                  every table below a folder, read-only
  bergscope ./db/events --allow-writes   one table, with commits allowed`;

export function parseOptions(argv: string[]): Options {
  const command = new Command("bergscope")
    .description(manifest.description)
    .version(manifest.version)
    .argument("[source...]", "a table's folder, a metadata file, or a warehouse folder to search")
    .option(
      "--port <number>",
      `port to listen on; 0 takes a free one (default: ${DEFAULT_PORT})`,
      parsePort,
    )
    .option("--host <address>", "loopback address to listen on", parseHost, "127.0.0.1")
    .option("--no-open", "do not open a browser")
    .option("--allow-writes", "allow commits to tables outside the sandbox")
    .option(
      "--allow-location <folder>",
      "let tables read files in this folder outside their source; may be repeated",
      (folder, earlier: string[]) => [...earlier, folder],
      [],
    )
    .option(
      "--data-dir <folder>",
      "where the sandbox is kept",
      envPaths("bergscope", { suffix: "" }).data,
    )
    .addHelpText("after", EXAMPLES)
    .parse(argv);
  return { ...command.opts<Omit<Options, "sources">>(), sources: command.args };
}
