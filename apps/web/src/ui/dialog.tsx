import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from "react-aria-components";
import { useText } from "../i18n/text.ts";
import { cx } from "../lib/class-names.ts";
import { IconButton } from "./button.tsx";
import styles from "./overlay.module.css";

interface DialogProps {
  title: string;
  onClose: () => void;
  /** For code, which wants longer lines. */
  wide?: boolean;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. A stray click beside it loses nothing. */
export function Dialog({ title, onClose, wide, children }: DialogProps) {
  const { t } = useText();
  return (
    <ModalOverlay isOpen onOpenChange={onClose} className={styles.backdrop}>
      <Modal className={cx(styles.modal, wide && styles.wide)}>
        <AriaDialog className={styles.dialog}>
          <div className={styles.heading}>
            <Heading slot="title">{title}</Heading>
            <IconButton icon={X} label={t("common.close")} onPress={onClose} />
          </div>
          {children}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}

export const DialogActions = ({ children }: { children: ReactNode }) => (
  <div className={styles.actions}>{children}</div>
);
