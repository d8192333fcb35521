import { type ErrorComponentProps, Link } from "@tanstack/react-router";
import { useText } from "../i18n/text.ts";
import { Empty, ErrorInPlace } from "../ui/states.tsx";

export function NotFound() {
  const { t } = useText();
  return <Empty action={<Link to="/">{t("common.home")}</Link>}>{t("common.notFound")}</Empty>;
}

/** Retry reloads, since a view's script that failed to load is not fetched again otherwise. */
export const Crashed = ({ error }: ErrorComponentProps) => (
  <ErrorInPlace
    error={error instanceof Error ? error : new Error(String(error))}
    onRetry={() => location.reload()}
  />
);
