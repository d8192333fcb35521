/** In a syntax error's `expected`, two spaces part the choices, and `<name>` stands for any name. */
const ENGLISH: Record<string, string> = {
  "<name>": "a name",
  "<type>": "a type",
  "<value>": "a value",
  "<comparison>": "a comparison",
  "<number>": "a number",
  "<string>": "a string in quotes",
  "end of input": "the end of the script",
};

/** What the parser expected, as a phrase with the SQL in backticks: "`COLUMN` or `COLUMNS`". */
export function choicesText(expected: string, language = "en", words = ENGLISH): string {
  const choices = expected.split("  ").map((choice) => words[choice] ?? `\`${choice}\``);
  return new Intl.ListFormat(language, { type: "disjunction" }).format(choices);
}
