import type { Ref } from "react";
import {
  Collection,
  ListBox,
  ListBoxItem,
  ListBoxLoadMoreItem,
  ListLayout,
  Virtualizer,
} from "react-aria-components";
import type { NodeAddress } from "../../api/tree.ts";
import { FileName } from "../../ui/file-name.tsx";
import { Caption } from "../../ui/toolbar.tsx";
import styles from "./files-view.module.css";

export interface Choice {
  address: NodeAddress;
  caption: string;
}

interface FilePickerProps {
  label: string;
  choices: Choice[];
  onPick: (address: NodeAddress) => void;
  onNearEnd?: () => void;
  autoFocus?: boolean;
  ref?: Ref<HTMLDivElement>;
}

const ROWS = { rowHeight: 28, loaderHeight: 0 };

/** A list of files of any length, of which only those in view are drawn. */
export function FilePicker({ label, choices, onPick, onNearEnd, ...props }: FilePickerProps) {
  return (
    <Virtualizer layout={ListLayout} layoutOptions={ROWS}>
      <ListBox {...props} aria-label={label} className={styles.members}>
        <Collection items={choices.map((choice, id) => ({ ...choice, id }))}>
          {({ address, caption }) => (
            <ListBoxItem
              textValue={address.path}
              className={styles.member}
              onAction={() => onPick(address)}
            >
              <FileName path={address.path} length={40} />
              <Caption>{caption}</Caption>
            </ListBoxItem>
          )}
        </Collection>
        <ListBoxLoadMoreItem onLoadMore={onNearEnd} />
      </ListBox>
    </Virtualizer>
  );
}
