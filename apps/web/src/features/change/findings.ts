import type { Finding } from "@bergscope/core/shapes";

/** Its verdict is `breaking`, but the page ranks it above the others. */
export const losesData = ({ code }: Finding) => code === "values_lost";

/** A safe finding that doubts a name: of the table, or of a property. */
export const isNameNote = ({ code }: Finding) =>
  code === "qualifier_unmatched" || code === "qualifier_unchecked" || code === "property_near_miss";
