export {
  OpenTable,
  OpenTableDialog as HostLayer,
} from "../../features/tables/dialogs/open-table.tsx";
