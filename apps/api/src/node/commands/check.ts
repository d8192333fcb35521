import { resolve } from "node:path";
import { BergscopeError, printJson, problem } from "@bergscope/core";
import { markdownReport } from "@bergscope/core/pure";
import { CommanderError } from "commander";
import { githubReport } from "../reporters/github.ts";
import { failsCheck, printable, type Reporter } from "../reporters/reporter.ts";
import { textReport } from "../reporters/text.ts";
import { readScripts } from "../script-files.ts";
import { newWorkspace, sourceRequests } from "../workspace.ts";
import { type CheckOptions, parseCheckOptions } from "./check-options.ts";

const EXIT = { passed: 0, failed: 1, couldNotRun: 2 };

const REPORTERS: Record<CheckOptions["format"], Reporter> = {
  text: textReport,
  json: (review) => `${printJson(review)}\n`,
  markdown: (review, { showRows }) => markdownReport(review, { showRows }),
  github: githubReport,
};

const warn = ({ message }: { message: string }) => console.error(printable(message));

async function run(options: CheckOptions): Promise<number> {
  const { scripts, notes } = await readScripts(options.files);
  notes.forEach(warn);
  const workspace = await newWorkspace(options);
  // The review tries again the sources that did not open, and reports them.
  await workspace.openSources(await sourceRequests(options));
  for (const { notices } of workspace.sources.opened) notices.forEach(warn);
  const { dialect: sqlDialect, var: variables, showRows } = options;
  const review = await workspace.review(scripts, {
    sqlDialect,
    variables,
    showRows,
    isPatient: true,
  });
  const findings = review.statements.flatMap((statement) => statement.findings);
  // A script that lies among the readers mentions its own columns.
  const own = new Set(scripts.map(({ file }) => resolve(file)));
  for (const finding of findings)
    finding.mentions &&= finding.mentions.filter(({ file }) => !file || !own.has(resolve(file)));
  // A reader that has seen enough, such as `head`, does not change the result.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") process.exitCode = EXIT.couldNotRun;
  });
  process.stdout.write(REPORTERS[options.format](review, options, scripts));
  const judged = new Set(review.statements.map(({ file }) => file));
  for (const { file } of scripts) if (!judged.has(file)) warn(problem("script_empty", { file }));
  review.problems.forEach(warn);
  if (review.problems.length) return EXIT.couldNotRun;
  return findings.some((finding) => failsCheck(finding, options)) ? EXIT.failed : EXIT.passed;
}

/** Reviews scripts and prints the report. Gives the exit status. */
export async function check(args: string[]): Promise<number> {
  try {
    return await run(parseCheckOptions(args));
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode && EXIT.couldNotRun;
    if (error instanceof BergscopeError) warn(error);
    else console.error(error);
    return EXIT.couldNotRun;
  }
}
