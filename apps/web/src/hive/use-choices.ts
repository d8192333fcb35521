import { useNavigate, useSearch } from "@tanstack/react-router";
import { useState } from "react";

/** The path of the file to read, and the schema id of a partition altered without CASCADE. */
interface Choices {
  file?: string;
  partition?: string;
}

/** What the reader has chosen. In the URL, its route must list both parameters. */
export function useChoices(isInUrl: boolean): [Choices, (choices: Choices) => void] {
  const [own, setOwn] = useState<Choices>({});
  const search: Choices = useSearch({ strict: false });
  const navigate = useNavigate();
  if (!isInUrl) return [own, (choices) => setOwn({ ...own, ...choices })];
  return [
    search,
    (choices) => navigate({ to: ".", search: { ...search, ...choices }, replace: true }),
  ];
}
