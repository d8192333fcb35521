import { STANDARD_INPUT } from "../script-files.ts";
import { type Diagnostic, diagnosticsOf, type Reporter, summaryLines } from "./reporter.ts";

const asData = (text: string) => text.replace(/[%\r\n]/g, encodeURIComponent);
const asProperty = (text: string) => text.replace(/[%\r\n:,]/g, encodeURIComponent);

function annotationOf({
  entry: { statement },
  finding,
  severity,
  label,
  cause,
  notes,
}: Diagnostic) {
  const { line, column } = finding.at ?? statement;
  const endLine = finding.at ? line : statement.endLine;
  const properties = {
    file: statement.file === STANDARD_INPUT ? undefined : statement.file?.replace(/^\.\//, ""),
    line,
    endLine,
    // GitHub takes a column only within one line.
    col: line === endLine ? column : undefined,
    title: `${label} (${finding.code})`,
  };
  const given = Object.entries(properties).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${asProperty(`${value}`)}`,
  );
  return `::${severity} ${given.join(",")}::${asData([cause, ...notes].join("\n"))}`;
}

/** Workflow commands, which GitHub shows beside the lines of a pull request. */
export const githubReport: Reporter = (review, options) =>
  [
    ...diagnosticsOf(review, options).map(annotationOf),
    ...review.problems.map(({ message }) => `::error title=Bergscope::${asData(message)}`),
    ...summaryLines(review),
    "",
  ].join("\n");
