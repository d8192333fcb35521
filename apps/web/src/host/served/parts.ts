export { OpenTable } from "../../features/tables/dialogs/open-table.tsx";

/** What a build adds to every page. With a server behind it, nothing. */
export const HostLayer = () => null;
