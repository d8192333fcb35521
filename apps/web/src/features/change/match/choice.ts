import type { MatchTarget, RenameSuggestion } from "@bergscope/core/shapes";

/** A rename that the user has ticked, or chosen without a suggestion. */
export type ConfirmedRename = Omit<RenameSuggestion, "reason"> & Partial<RenameSuggestion>;

/** All that is set in the dialog. It outlives the dialog, so that closing it loses nothing. */
export interface MatchChoice {
  text: string;
  /** A table or a file, which takes the place of the text. */
  picked?: { label: string; target: MatchTarget };
  renames: ConfirmedRename[];
  onlyAddAndWiden: boolean;
}

export const NO_CHOICE: MatchChoice = { text: "", renames: [], onlyAddAndWiden: false };
