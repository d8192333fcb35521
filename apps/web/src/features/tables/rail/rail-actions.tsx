import { Table2 } from "lucide-react";
import { lazy, Suspense } from "react";
import { OpenTable } from "#host/parts";
import { useText } from "../../../i18n/text.ts";
import { observable, useObserved } from "../../../lib/observable.ts";
import { Button } from "../../../ui/button.tsx";
import styles from "./table-rail.module.css";

// It brings the SQL editor, which the first load can do without.
const NewTable = lazy(async () => ({
  default: (await import("../dialogs/new-table.tsx")).NewTable,
}));

// The dialog outlives the rail, which becomes a drawer when a tablet is turned.
const isCreating = observable(false);

export const NewTableDialog = () => (
  <Suspense>
    {useObserved(isCreating) && <NewTable onClose={() => isCreating.set(false)} />}
  </Suspense>
);

export function RailActions() {
  const { t } = useText();
  return (
    <div className={styles.actions}>
      <Button icon={Table2} onPress={() => isCreating.set(true)}>
        {t("tables.create.title")}
      </Button>
      <OpenTable />
    </div>
  );
}
