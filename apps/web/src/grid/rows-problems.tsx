import type { Rows } from "@bergscope/core/shapes";
import { useText } from "../i18n/text.ts";
import { Banners, Notice, Notices, ProblemList, RetryButton } from "../ui/states.tsx";

interface RowsProblemsProps {
  rows: Pick<Rows, "unreadable" | "notices">;
  onRetry: () => unknown;
}

/** What a read has to say about itself. It belongs above every grid: no row is left out silently. */
export function RowsProblems({ rows, onRetry }: RowsProblemsProps) {
  const { rich } = useText();
  return (
    <Banners>
      {rows.unreadable.length > 0 && (
        <Notice tone="danger" banner action={<RetryButton onRetry={onRetry} />}>
          {rich("grid.unreadable", { count: rows.unreadable.length })}
          <div>
            <ProblemList problems={rows.unreadable} />
          </div>
        </Notice>
      )}
      <Notices problems={rows.notices} />
    </Banners>
  );
}
