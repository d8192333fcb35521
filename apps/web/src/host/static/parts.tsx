import { useQuery } from "@tanstack/react-query";
import { useText } from "../../i18n/text.ts";
import { Notice } from "../../ui/states.tsx";
import { FolderDialog } from "./open-folder.tsx";
import { keeping } from "./transport.ts";

export { OpenTable } from "./open-folder.tsx";

export function HostLayer() {
  const { t } = useText();
  const { data = "kept" } = useQuery({ queryKey: ["keeping"], queryFn: () => keeping });
  return (
    <>
      {data !== "kept" && (
        <Notice tone="warn" banner>
          {t(`host.notKept.${data}`)}
        </Notice>
      )}
      <FolderDialog />
    </>
  );
}
