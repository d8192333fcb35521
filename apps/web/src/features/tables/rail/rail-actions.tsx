import { Table2 } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { OpenTable } from "#host/parts";
import { useText } from "../../../i18n/text.ts";
import { Button } from "../../../ui/button.tsx";
import styles from "./table-rail.module.css";

// It brings the SQL editor, which the first load can do without.
const NewTable = lazy(async () => ({
  default: (await import("../dialogs/new-table.tsx")).NewTable,
}));

export function RailActions() {
  const { t } = useText();
  const [isCreating, setCreating] = useState(false);
  return (
    <div className={styles.actions}>
      <Button icon={Table2} onPress={() => setCreating(true)}>
        {t("tables.create.title")}
      </Button>
      <OpenTable />
      <Suspense>{isCreating && <NewTable onClose={() => setCreating(false)} />}</Suspense>
    </div>
  );
}
