import { Plus } from "lucide-react";
import { lazy, Suspense } from "react";
import { useSources } from "../../../api/sources.ts";
import { useText } from "../../../i18n/text.ts";
import { observable, useObserved } from "../../../lib/observable.ts";
import { Button } from "../../../ui/button.tsx";

const OpenDialog = lazy(async () => ({ default: (await import("./open-dialog.tsx")).OpenDialog }));

// The dialog outlives its button, which Home shows only while nothing is open.
const isOpen = observable(false);

export function OpenTable() {
  const { t } = useText();
  const { data: sources, isPending } = useSources();
  if (isPending || sources?.canOpen === false) return null;
  return (
    <Button icon={Plus} onPress={() => isOpen.set(true)}>
      {t("tables.open.title")}
    </Button>
  );
}

export const OpenTableDialog = () => (
  <Suspense>{useObserved(isOpen) && <OpenDialog onClose={() => isOpen.set(false)} />}</Suspense>
);
