import { Link } from "@tanstack/react-router";
import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { useTable } from "./current-table.ts";
import styles from "./view-link.module.css";

interface ViewLinkProps {
  view: "history" | "files" | "data" | "change";
  search: Record<string, string | undefined>;
  children: ReactNode;
}

/** A link to another view of the same table. */
export function ViewLink({ view, search, children }: ViewLinkProps) {
  const { id } = useTable();
  return (
    <Link to={`/tables/$id/${view}`} params={{ id }} search={search} className={styles.link}>
      {children}
      <ArrowRight size={12} />
    </Link>
  );
}
