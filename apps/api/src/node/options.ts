import { Command, InvalidArgumentError, Option } from "commander";
import envPaths from "env-paths";
import manifest from "../../../../package.json" with { type: "json" };

export const DEFAULT_PORT = 4750;

export interface Options {
  sources: string[];
  /** Undefined for the default, which gives way to a free port when it is busy. */
  port?: number;
  catalog: string[];
  readers: string[];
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

const repeatable = (flags: string, description: string) =>
  new Option(flags, `${description}; may be repeated`)
    .argParser((value, earlier: string[]) => [...earlier, value])
    .default([], "none");

const EXAMPLES = `
Examples:
  bergscope                              the sandbox and its demo tables
  bergscope ./warehouse                  every table below a folder, read-only
  bergscope ./db/events --allow-writes   one table, with commits allowed
  bergscope s3://lake/db/events          a table in object storage, read-only
  bergscope --catalog prod               the catalog "prod" of your .pyiceberg.yaml

BERGSCOPE_TOKEN sets the access token. Ctrl-C stops the server.`;

export function parseOptions(argv: string[]): Options {
  const command = new Command("bergscope")
    .description(manifest.description)
    .version(manifest.version)
    .argument(
      "[source...]",
      "a table's folder, a metadata file, a warehouse folder to search, or an s3:// or https:// location",
    )
    .option(
      "--port <number>",
      `port to listen on; 0 takes a free one (default: ${DEFAULT_PORT})`,
      parsePort,
    )
    .addOption(
      repeatable(
        "--catalog <name|url>",
        "a catalog of your PyIceberg settings, a REST URL or a SQLite file",
      ),
    )
    .addOption(
      repeatable(
        "--readers <path>",
        "a folder, SQL file or dbt manifest.json to search for mentions of columns",
      ),
    )
    .option(
      "--host <address>",
      "address to listen on; any but loopback needs an access token",
      "127.0.0.1",
    )
    .option("--no-open", "do not open a browser")
    .option("--allow-writes", "allow commits to tables outside the sandbox")
    .addOption(
      repeatable(
        "--allow-location <location>",
        "let tables read files in this location outside their source",
      ),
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
