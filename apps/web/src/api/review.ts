import type { ReviewRequest } from "@bergscope/core/shapes";
import { request } from "./client.ts";
import { refreshTableList } from "./tables.ts";

export const fetchReview = (json: ReviewRequest, signal: AbortSignal) =>
  request("POST /reviews", { json: { ...json, showRows: true }, signal });

/** The list is read again after a failure too, as only the reply may have been lost. */
export const rehearseReview = (json: ReviewRequest) =>
  request("POST /reviews/rehearsals", { json }).finally(() => void refreshTableList());
