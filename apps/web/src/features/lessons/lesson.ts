import type { ReviewLevel } from "@bergscope/core/pure";
import type { Cell, Verdict } from "@bergscope/core/shapes";

/** One text in both languages. It may hold `identifiers`, **bold** and field ids such as #4. */
export interface Words {
  en: string;
  zh: string;
}

/** Each column's values from top to bottom, by the column's name. */
export type Columns = Record<string, Cell[]>;

export interface FileCounts {
  metadataFiles: number;
  manifestLists: number;
  manifests: number;
  dataFiles: number;
}

/** What a run can be seen to do. A step lists the facts that make its answer the right one. */
export interface Facts {
  verdict?: Verdict;
  /** The code of the refusal, or of a query's failure. */
  problem?: string | null;
  /** Of the last SELECT, or else of the whole table. */
  rows?: Columns;
  columns?: string[];
  /** Field ids in the current schema by dotted path; null for a path that it lacks. */
  ids?: Record<string, number | null>;
  schemaId?: number;
  /** How many metadata files and snapshots the table has. */
  versions?: number;
  snapshots?: number;
  written?: Partial<FileCounts>;
  /** What the step's last commit kept from earlier ones. */
  reused?: Partial<FileCounts>;
  hive?: {
    accepts?: boolean;
    columns?: string[];
    byName?: Columns | "fails";
    byPosition?: Columns | "fails";
    rewrites?: { byName?: number; byPosition?: number };
  };
  /** The rest are known in a step of their `kind`. By spec id, the partition of each data file. */
  partitions?: Record<number, string[]>;
  /** How many manifests the last SELECT kept, and the partition of each data file that it opened. */
  scan?: { manifests?: number; opened?: string[] };
  /** By name, the sequence number of each branch's snapshot, and how many rows it reads. */
  branches?: Record<string, { snapshot?: number; rows?: number }>;
  review?: {
    /** Of each line of the report. */
    levels?: ReviewLevel[];
    /** The sampled values of the first column that loses them. Null if none does. */
    lost?: { before: Cell[]; after: Cell[] } | null;
  };
}

export type Pane = "history" | "files" | "data" | "step" | "hive";

export interface LessonStep {
  title: Words;
  intro: Words;
  question: Words;
  options: Words[];
  /** The letter of the right option. */
  answer: "A" | "B" | "C" | "D";
  facts: Facts;
  /** Builds a new table for this step. Without it, the step goes on from the one before. */
  setup?: string;
  /** `{{snapshot 2}}` stands for the id of the snapshot with sequence number 2. */
  sql: string;
  why: Words;
  /** "You may have read…": a common claim, and what is true. */
  myth?: { claim: Words; truth: Words };
  /** What the `step` pane draws in place of the wired schema. A `review` judges `sql` and runs nothing. */
  kind?: "partitions" | "scan" | "branches" | "review";
  shows?: Pane;
  /** The pane before the run, where `shows` would give the answer away. */
  showsFirst?: Pane;
  /** Field ids to wire and highlight, besides those that the step changes. */
  focus?: number[];
  /** Hive reads the files as a partition made under this schema and altered without CASCADE. */
  partitionSchemaId?: number;
}

/** The groups of the lessons page, in its order. */
export const THEMES = ["schema", "comparisons", "queries", "production", "more"] as const;

export interface Lesson {
  title: Words;
  /** One line for the lessons page. Without it, the page shows the first step's title. */
  summary?: Words;
  /** `more` if left out. */
  theme?: (typeof THEMES)[number];
  steps: LessonStep[];
}

export const LETTERS = ["A", "B", "C", "D"] as const;
export type Letter = (typeof LETTERS)[number];
