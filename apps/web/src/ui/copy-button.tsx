import { Check, Copy, TriangleAlert } from "lucide-react";
import { useEffect, useState } from "react";
import { useText } from "../i18n/text.ts";
import { copyText, copyWhenRead } from "../lib/clipboard.ts";
import { Button, type ButtonProps, IconButton } from "./button.tsx";

const ICONS = { copy: Copy, copied: Check, copyFailed: TriangleAlert };

interface CopyButtonProps
  extends Pick<ButtonProps, "variant" | "icon" | "className" | "isDisabled" | "isPending"> {
  /** A function reads it on the click, and shows its own failure. */
  text: string | (() => Promise<string>);
  label?: string;
  iconOnly?: boolean;
}

export function CopyButton({ text, label, icon, iconOnly, ...props }: CopyButtonProps) {
  const { t } = useText();
  const [state, setState] = useState<keyof typeof ICONS>("copy");
  useEffect(() => {
    if (state === "copy") return;
    const timer = setTimeout(() => setState("copy"), 1500);
    return () => clearTimeout(timer);
  }, [state]);

  async function copy() {
    const copied = typeof text === "string" ? copyText(text) : copyWhenRead(text());
    setState(
      await copied.then(
        (isDone) => (isDone ? "copied" : "copyFailed"),
        () => "copy" as const,
      ),
    );
  }

  const words = (state === "copy" && label) || t(`common.${state}`);
  const shared = { ...props, icon: (state === "copy" && icon) || ICONS[state], onPress: copy };
  return iconOnly ? <IconButton {...shared} label={words} /> : <Button {...shared}>{words}</Button>;
}
