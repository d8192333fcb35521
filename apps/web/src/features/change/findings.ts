import type { Finding } from "@bergscope/core/shapes";

/** Its verdict is `breaking`, but the page ranks it above the others. */
export const losesData = ({ code }: Finding) => code === "values_lost";

/** That a qualified name was taken to mean the open table. */
export const isNameNote = ({ code }: Finding) =>
  code === "qualifier_unmatched" || code === "qualifier_unchecked";
