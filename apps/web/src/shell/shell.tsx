import { Outlet } from "@tanstack/react-router";
import { useRef } from "react";
import { HostLayer } from "#host/parts";
import { NewTableDialog } from "../features/tables/rail/rail-actions.tsx";
import { useText } from "../i18n/text.ts";
import { useIsNarrow } from "../lib/screen.ts";
import { Button } from "../ui/button.tsx";
import { Drawer } from "./drawer.tsx";
import { Rail } from "./rail.tsx";
import { useRailHidden } from "./rail-state.ts";
import styles from "./shell.module.css";

export function Shell() {
  const { t } = useText();
  const main = useRef<HTMLElement>(null);
  const isRailHidden = useRailHidden();
  return (
    <div className={styles.shell}>
      {useIsNarrow() ? (
        <Drawer />
      ) : (
        <aside hidden={isRailHidden} className={styles.rail}>
          <Button className={styles.skip} onPress={() => main.current?.focus()}>
            {t("common.skip")}
          </Button>
          <Rail />
        </aside>
      )}
      <main ref={main} tabIndex={-1} className={styles.main}>
        <HostLayer />
        <NewTableDialog />
        <Outlet />
      </main>
    </div>
  );
}
