import { Database } from "lucide-react";
import type { Source } from "../../../api/sources.ts";
import { useText } from "../../../i18n/text.ts";
import { Button } from "../../../ui/button.tsx";
import { Segmented } from "../../../ui/segmented.tsx";
import { TextField } from "../../../ui/text-field.tsx";
import { Caption } from "../../../ui/toolbar.tsx";
import styles from "./dialogs.module.css";

/** The properties that each way of signing in takes, named as PyIceberg names them. */
const SIGN_INS = {
  none: [],
  token: ["token"],
  client: ["credential", "scope", "oauth2-server-uri"],
} as const;
type SignIn = keyof typeof SIGN_INS;
type Property = "warehouse" | (typeof SIGN_INS)[SignIn][number];

interface Connection {
  catalog: string;
  signIn: SignIn;
  typed: Partial<Record<Property, string>>;
}

export const NO_CONNECTION: Connection = { catalog: "", signIn: "none", typed: {} };

const isUrl = (catalog: string) => /^\s*https?:/i.test(catalog);

/** Only the fields on show are sent. */
export function catalogSource({ catalog, signIn, typed }: Connection): Source {
  const names: Property[] = isUrl(catalog) ? ["warehouse", ...SIGN_INS[signIn]] : [];
  const filled = names.filter((name) => typed[name]?.trim());
  return { catalog, properties: Object.fromEntries(filled.map((name) => [name, typed[name]])) };
}

interface CatalogFieldsProps {
  configured: string[];
  value: Connection;
  onChange: (connection: Connection) => void;
}

export function CatalogFields({ configured, value, onChange }: CatalogFieldsProps) {
  const { t, rich } = useText();
  const { catalog, signIn, typed } = value;
  const field = (name: Property) => {
    const isSecret = name === "token" || name === "credential";
    return (
      <TextField
        key={name}
        type={isSecret ? "password" : "text"}
        label={t(`sources.properties.${name}`)}
        hint={isSecret ? rich(`sources.secrets.${name}`) : undefined}
        value={typed[name] ?? ""}
        onChange={(text) => onChange({ ...value, typed: { ...typed, [name]: text } })}
      />
    );
  };
  return (
    <>
      <TextField
        autoFocus
        label={t("sources.catalog")}
        hint={rich("sources.catalogHint")}
        value={catalog}
        onChange={(text) => onChange({ ...value, catalog: text })}
      />
      {isUrl(catalog) ? (
        <>
          {field("warehouse")}
          <div className={styles.choices}>
            <Segmented
              label={t("sources.signIn")}
              options={(["none", "token", "client"] as const).map((id) => ({
                id,
                text: t(`sources.signIns.${id}`),
              }))}
              value={signIn}
              onChange={(id) => onChange({ ...value, signIn: id })}
            />
          </div>
          {SIGN_INS[signIn].map(field)}
        </>
      ) : (
        configured.length > 0 && (
          <div className={styles.choices}>
            <Caption>{t("sources.configured")}</Caption>
            {configured.map((name) => (
              <Button
                key={name}
                icon={Database}
                onPress={() => onChange({ ...value, catalog: name })}
              >
                {name}
              </Button>
            ))}
          </div>
        )
      )}
    </>
  );
}
