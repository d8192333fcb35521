import { entriesOf, type ReviewEntry } from "@bergscope/core/pure";
import type { Review } from "@bergscope/core/shapes";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { fetchReview } from "../../api/review.ts";
import { useSettled } from "../../lib/use-settled.ts";
import { isBlank, type ReviewScript } from "./review-script.ts";

/** A reply, with the text that its offsets are in. */
export interface Reviewed {
  sql: string;
  review: Review;
  entries: ReviewEntry[];
}

/** The checks that share one reading of the tables. */
interface Round {
  id: number;
  basis?: string;
}

let rounds = 0;
const newRound = (): Round => ({ id: ++rounds });

export function useReview(script: ReviewScript, isTyped: boolean) {
  const [round, setRound] = useState(newRound);
  const settled = useSettled(script, isTyped);
  const query = useQuery({
    queryKey: ["review", round.id, settled],
    async queryFn({ signal }): Promise<Reviewed> {
      const review = await fetchReview({ ...settled, basis: round.basis }, signal);
      round.basis = review.basis;
      return { sql: settled.sql, review, entries: entriesOf(review) };
    },
    enabled: !isBlank(settled),
    gcTime: 0,
  });
  const isAsked = settled === script && !isBlank(script);
  const checked = isAsked ? query.data : undefined;

  const [last, setLast] = useState<Reviewed>();
  const shown = isBlank(script) ? undefined : (checked ?? last);
  if (shown !== last) setLast(shown);

  return {
    /** The review of exactly what the editor holds. */
    checked,
    /** That, or else the last one. */
    shown,
    error: isAsked ? query.error : null,
    checkAgain: () => setRound(newRound()),
  };
}

export type ReviewHandle = ReturnType<typeof useReview>;
