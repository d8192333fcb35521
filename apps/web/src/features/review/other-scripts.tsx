import { useNavigate, useSearch } from "@tanstack/react-router";
import { X } from "lucide-react";
import { useLayoutEffect, useMemo } from "react";
import { useText } from "../../i18n/text.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Banners, Notice } from "../../ui/states.tsx";
import { readReviewLink } from "./link.ts";
import type { ReviewScript } from "./review-script.ts";
import { reviewStore, useReviewState } from "./store.ts";

/** Takes a link's script out of the address, so that a reload does not undo the edits to it. */
export function LinkedReview() {
  const { t } = useText();
  const navigate = useNavigate();
  const search = useSearch({ from: "/review" });
  const linked = useMemo(() => readReviewLink(search), [search]);
  useLayoutEffect(() => {
    if (typeof linked !== "object") return;
    reviewStore.open(linked);
    navigate({ to: "/review", replace: true });
  }, [linked, navigate]);
  if (typeof linked !== "string") return null;
  const close = () => navigate({ to: "/review", replace: true });
  return (
    <Notice
      banner
      tone="danger"
      action={<IconButton icon={X} label={t("common.close")} onPress={close} />}
    >
      {t(`tables.link.${linked}`)}
    </Notice>
  );
}

const SHOWN_LENGTH = 60;

function startOf({ sql }: ReviewScript): string {
  const letters = [...sql.trim().slice(0, 1000).replace(/\s+/g, " ")];
  return letters.slice(0, SHOWN_LENGTH).join("") + (letters.length > SHOWN_LENGTH ? "…" : "");
}

/** The scripts that are not in the editor, and would be lost without a word. */
export function KeptScripts() {
  const { t, rich } = useText();
  const { setAside, elsewhere } = useReviewState();
  const offer = (script: ReviewScript, take: string, drop: string, onDrop: () => void) => (
    <>
      <Button isPending={false} onPress={() => reviewStore.open(script)}>
        {take}
      </Button>
      <Button isPending={false} variant="quiet" onPress={onDrop}>
        {drop}
      </Button>
    </>
  );
  return (
    <Banners>
      {elsewhere && (
        <Notice
          banner
          tone="warn"
          action={offer(
            elsewhere,
            t("review.kept.openHere"),
            t("change.pending.dismiss"),
            reviewStore.dismissElsewhere,
          )}
        >
          {rich("review.kept.elsewhere", { start: startOf(elsewhere) })}
        </Notice>
      )}
      {setAside.map((script) => (
        <Notice
          key={JSON.stringify(script)}
          banner
          tone="accent"
          action={offer(script, t("review.kept.bringBack"), t("review.kept.discard"), () =>
            reviewStore.discard(script),
          )}
        >
          {rich("review.kept.setAside", { start: startOf(script) })}
        </Notice>
      ))}
    </Banners>
  );
}
