import { Command, InvalidArgumentError, Option } from "commander";
import envPaths from "env-paths";
import manifest from "../../../../package.json" with { type: "json" };

export const DEFAULT_PORT = 4750;

/** What says which tables and readers there are, in every command. */
export interface SourceOptions {
  sources: string[];
  catalog: string[];
  readers: string[];
  allowLocation: string[];
  allowWrites?: boolean;
  dataDir?: string;
}

export interface Options extends SourceOptions {
  /** Undefined for the default, which gives way to a free port when it is busy. */
  port?: number;
  host: string;
  open: boolean;
  dataDir: string;
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535)
    throw new InvalidArgumentError("Give a number from 0 to 65535.");
  return Number(text);
}

export const repeatable = (flags: string, description: string) =>
  new Option(flags, `${description}; may be repeated`)
    .argParser((value, earlier: string[]) => [...earlier, value])
    .default([], "none");

export const SOURCE_HELP =
  "a table's folder, a metadata file, a warehouse folder to search, locally or in s3://, oss://, gs://, abfss://, hdfs:// or https://";

export const withSourceOptions = (command: Command): Command =>
  command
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
    .addOption(
      repeatable(
        "--allow-location <location>",
        "let tables read files in this location outside their source",
      ),
    );

const EXAMPLES = `
Examples:
  bergscope                              the sandbox and its demo tables
  bergscope ./warehouse                  every table below a folder, read-only
  bergscope ./db/events --allow-writes   one table, with commits allowed
  bergscope s3://lake/db/events          a table in object storage, read-only
  bergscope --catalog prod               the catalog "prod" of your .pyiceberg.yaml
  bergscope check --help                 how to review a migration, with no server

BERGSCOPE_TOKEN sets the access token. Ctrl-C stops the server.`;

export const serveCommand = (): Command =>
  withSourceOptions(new Command("bergscope"))
    .description(manifest.description)
    .version(manifest.version)
    .argument("[source...]", SOURCE_HELP)
    .option(
      "--port <number>",
      `port to listen on; 0 takes a free one (default: ${DEFAULT_PORT})`,
      parsePort,
    )
    .option(
      "--host <address>",
      "address to listen on; any but loopback needs an access token",
      "127.0.0.1",
    )
    .option("--no-open", "do not open a browser")
    .option("--allow-writes", "allow commits to tables outside the sandbox")
    .option(
      "--data-dir <folder>",
      "where the sandbox and the remembered sources are kept",
      envPaths("bergscope", { suffix: "" }).data,
    )
    .addHelpText("after", EXAMPLES);

export function parseOptions(argv: string[]): Options {
  const command = serveCommand().parse(argv);
  return { ...command.opts<Omit<Options, "sources">>(), sources: command.args };
}
