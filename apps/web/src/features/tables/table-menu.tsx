import { fullName } from "@bergscope/core/pure";
import type { TableDetail } from "@bergscope/core/shapes";
import { useNavigate } from "@tanstack/react-router";
import { Ellipsis, RotateCw } from "lucide-react";
import { useState } from "react";
import { deleteTable, forgetTable, resetTable } from "../../api/sandbox.ts";
import { refreshTable } from "../../api/tables.ts";
import { useText } from "../../i18n/text.ts";
import { useAction } from "../../lib/use-action.ts";
import { draftStore } from "../../table/draft/store.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { Menu } from "../../ui/menu.tsx";
import { ErrorNotice } from "../../ui/states.tsx";

const ACTIONS = ["reset", "delete"] as const;
type Action = (typeof ACTIONS)[number];

/** Any table can be read again. Only the sandbox's tables can be reset or deleted. */
export function TableMenu({ table }: { table: TableDetail }) {
  const { t } = useText();
  const [action, setAction] = useState<Action>();
  const { run, isPending } = useAction({ mutationFn: () => refreshTable(table.id) });
  const refresh = (
    <IconButton
      icon={RotateCw}
      label={t("tables.readAgain")}
      isPending={isPending}
      onPress={() => run()}
    />
  );
  if (!table.capabilities.resetAndDelete) return refresh;
  return (
    <>
      {refresh}
      <Menu
        items={ACTIONS.map((id) => ({ id, text: `${t(`tables.${id}.title`)}…` }))}
        onAction={setAction}
      >
        <IconButton icon={Ellipsis} label={t("tables.actions")} />
      </Menu>
      {action && (
        <Confirmation table={table} action={action} onClose={() => setAction(undefined)} />
      )}
    </>
  );
}

function Confirmation(props: { table: TableDetail; action: Action; onClose: () => void }) {
  const { table, action, onClose } = props;
  const { t, rich } = useText();
  const navigate = useNavigate();
  const { run, error, isPending } = useAction({
    mutationFn: () => (action === "reset" ? resetTable : deleteTable)(table.id),
    async onSuccess() {
      draftStore(table).clear();
      onClose();
      if (action === "reset") return;
      await navigate({ to: "/", replace: true });
      forgetTable(table.id);
    },
  });
  return (
    <Dialog title={t(`tables.${action}.title`)} onClose={onClose}>
      <p>{rich(`tables.${action}.body`, { name: fullName(table) })}</p>
      <ErrorNotice error={error} />
      <DialogActions>
        <Button onPress={onClose}>{t("common.cancel")}</Button>
        <Button variant="danger" isPending={isPending} onPress={() => run()}>
          {t(`tables.${action}.submit`)}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
