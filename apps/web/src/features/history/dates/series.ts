/** The commits of one writer, or of all those that are too rare for a colour of their own. */
export interface Series {
  /** Null for unnamed writers, and undefined for "Other". */
  writer: string | null | undefined;
  /** A design token. */
  tone: string;
}

const MOST_WRITERS = 4;

/** The busiest writers in the order of their first commits, and which series a writer is in. */
export function seriesOf(commits: readonly { writer: string | null }[]) {
  const counts = new Map<string | null, number>();
  for (const { writer } of commits) counts.set(writer, (counts.get(writer) ?? 0) + 1);
  const busiest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, MOST_WRITERS);
  const own = [...counts.keys()].filter((writer) => busiest.some(([each]) => each === writer));
  const series = own.map((writer, at): Series => ({ writer, tone: `writer-${at + 1}` }));
  if (counts.size > own.length) series.push({ writer: undefined, tone: "writer-other" });
  const seriesAt = (writer: string | null) =>
    own.includes(writer) ? own.indexOf(writer) : own.length;
  return { series, seriesAt };
}
