import type { FileNode, ManifestNode } from "@bergscope/core/shapes";
import { useMembers } from "../../../api/tree.ts";
import { useText } from "../../../i18n/text.ts";
import { useTable } from "../../../table/current-table.ts";
import { Popover } from "../../../ui/popover.tsx";
import { ErrorInPlace, Skeleton } from "../../../ui/states.tsx";
import { FilePicker } from "../file-picker.tsx";
import { filesText } from "../names.ts";
import { addressOf, useNavigation } from "../navigation.ts";
import { causeWord } from "./cause-word.ts";

export interface Opened {
  of: { group: string } | { manifest: string };
  trigger: { current: Element };
}

/** All the manifests of a group, or all the files of a manifest. */
export function MoreList({ of, trigger, onClose }: Opened & { onClose: () => void }) {
  const text = useText();
  const { t, format } = text;
  const { moment, select } = useNavigation();
  const members = useMembers(useTable(), moment, of);
  const label = t("group" in of ? "files.columns.manifests" : "files.columns.files");

  function captionOf(node: ManifestNode | FileNode): string {
    if (node.problem) return causeWord(text, node.problem);
    if ("group" in node) {
      return `${filesText(text, node, node.liveFiles)} · ${t("files.schema", { id: node.schemaId ?? "–" })}`;
    }
    return `${t(`files.states.${node.state}`)} · ${format.bytes(node.bytes)}`;
  }

  const nodes = members.data?.pages.flatMap((page): (ManifestNode | FileNode)[] =>
    "files" in page ? page.files : page.manifests,
  );
  return (
    <Popover
      label={label}
      flush
      placement="bottom end"
      triggerRef={trigger}
      isOpen
      onOpenChange={onClose}
    >
      <div style={{ width: "min(480px, 100vw - 26px)" }}>
        {nodes && (
          <FilePicker
            autoFocus
            label={label}
            items={nodes}
            describe={(node) => ({ address: addressOf(node), caption: captionOf(node) })}
            onNearEnd={() => members.hasNextPage && members.fetchNextPage({ cancelRefetch: false })}
            onPick={(address) => {
              onClose();
              select(address);
            }}
          />
        )}
        {members.isPending && <Skeleton rows={4} />}
        {members.error && <ErrorInPlace error={members.error} onRetry={members.refetch} />}
      </div>
    </Popover>
  );
}
