import type { Change } from "@bergscope/core/shapes";
import type { ReactNode } from "react";
import { useText } from "../../../i18n/text.ts";
import { ErrorNotice, Skeleton } from "../../../ui/states.tsx";
import { Caption } from "../../../ui/toolbar.tsx";
import { ChangeForm, type FormProps } from "./change-form.tsx";

export const WAYS = ["rollback", "restore", "undrop"] as const;
export type Way = (typeof WAYS)[number];

interface WayFormProps extends FormProps {
  way: Way;
  changes: Change[];
  source: { isPending: boolean; error: Error | null };
  isEmpty: boolean;
  children: ReactNode;
}

export function WayForm({ way, source, isEmpty, children, ...form }: WayFormProps) {
  const { t } = useText();
  return (
    <ChangeForm {...form} title={t(`change.back.${way}.title`)} submit={t("change.back.preview")}>
      <Caption>{t(`change.back.${way}.about`)}</Caption>
      {source.isPending && <Skeleton rows={1} />}
      <ErrorNotice error={source.error} />
      {!source.isPending &&
        !source.error &&
        (isEmpty ? <p>{t(`change.back.${way}.none`)}</p> : children)}
    </ChangeForm>
  );
}
