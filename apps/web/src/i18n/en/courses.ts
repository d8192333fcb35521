export const courses = {
  lead: "Learn Iceberg by predicting what it will do",
  how: "Each step asks a question, runs SQL on a real practice table, and explains the result.",
  done: "{{done}} of {{total}} done",
  start: "Start lesson {{number}}",
  resume: "Continue lesson {{number}} at step {{step}}",
  finished: "You have finished every lesson.",
  states: {
    new_one: "{{count}} step",
    new_other: "{{count}} steps",
    begun: "{{done}} of {{count}}",
    done: "Done",
  },
  themes: {
    schema: {
      title: "Schema evolution",
      about: "How a table is stored, and what each change to its columns does.",
    },
    comparisons: { title: "Beside Hive and Git", about: "Where what you know carries over." },
    queries: { title: "Partitions and queries", about: "How a query avoids reading it all." },
    production: { title: "Safe changes", about: "Catch a mistake before readers do." },
    more: { title: "More lessons", about: "On other subjects." },
  },
} as const;
