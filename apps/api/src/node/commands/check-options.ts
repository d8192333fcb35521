import { existsSync } from "node:fs";
import { type SqlDialect, sqlDialectShape } from "@bergscope/core/shapes";
import { Command, InvalidArgumentError, Option } from "commander";
import {
  repeatable,
  SOURCE_HELP,
  type SourceOptions,
  serveCommand,
  withSourceOptions,
} from "../options.ts";
import { isScript } from "../script-files.ts";

const FORMATS = ["text", "json", "markdown", "github"] as const;
const LEVELS = ["breaking", "data-loss", "refused"] as const;

export interface CheckOptions extends SourceOptions {
  files: string[];
  dialect: SqlDialect;
  format: (typeof FORMATS)[number];
  failOn: (typeof LEVELS)[number];
  strict?: boolean;
  showRows?: boolean;
  var: Record<string, string>;
}

function parseVariable(text: string, earlier: Record<string, string>) {
  const [, name, value = ""] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError("Write NAME=VALUE.");
  return { ...earlier, [name]: value };
}

function choice(flags: string, description: string, choices: readonly string[]): Option {
  const option = new Option(flags, description).choices(choices).default(choices[0]);
  const { parseArg } = option;
  return option.argParser((value) => parseArg?.(value.toLowerCase(), value));
}

const EXAMPLES = `
Examples:
  bergscope check V7__fees.sql --source ./warehouse
  bergscope check migrations --catalog prod --readers dbt --format github

The exit status is 0 if the check passes, 1 if it fails, and 2 if it could not run.
"-- bergscope-ignore CODE" above a statement accepts that finding.`;

/** Throws a CommanderError once it has printed help or an error. */
export function parseCheckOptions(args: string[]): CheckOptions {
  const command = withSourceOptions(
    new Command("bergscope check").addOption(repeatable("--source <place>", SOURCE_HELP)),
  )
    .description("Review SQL scripts against real tables. Nothing is written.")
    .argument("<file...>", "a script, a folder of them, or - for standard input")
    .addOption(choice("--dialect <name>", "the engine that will run them", sqlDialectShape.options))
    .addOption(choice("--format <name>", "the form of the report", FORMATS))
    .addOption(choice("--fail-on <level>", "the mildest finding that fails the check", LEVELS))
    .option("--strict", "also fail if a statement is not judged")
    .addOption(
      new Option("--var <NAME=VALUE>", "the value of a placeholder; may be repeated")
        .argParser(parseVariable)
        .default({}, "none"),
    )
    .option("--show-rows", "print real rows where values would be lost")
    .option("--data-dir <folder>", "also check against the sandbox that is kept there")
    .addHelpText("after", EXAMPLES)
    .exitOverride()
    .parse(args, { from: "user" });
  const { source, ...options } = command.opts<
    Omit<CheckOptions, "files" | "sources"> & { source: string[] }
  >();
  return { ...options, sources: source, files: command.args };
}

/** `check` may also be a source to open, as it was before there was a command of that name. */
export async function meansCheck([first, ...args]: string[]): Promise<boolean> {
  if (first !== "check") return false;
  if (!existsSync(first)) return true;
  const { operands, unknown } = serveCommand().parseOptions(args);
  return unknown.length > 0 || (await Promise.all(operands.map(isScript))).includes(true);
}
