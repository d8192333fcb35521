import { Database } from "lucide-react";
import { useText } from "../../../i18n/text.ts";
import { Button } from "../../../ui/button.tsx";
import { Segmented } from "../../../ui/segmented.tsx";
import { TextField } from "../../../ui/text-field.tsx";
import { Caption } from "../../../ui/toolbar.tsx";
import { type Connection, isRest, type Property, propertiesOf, SIGN_INS } from "./connection.ts";
import styles from "./dialogs.module.css";

/** Each field's text, and a secret's hint. */
const FIELDS = {
  warehouse: { label: "warehouse" },
  token: { label: "token", secret: "token" },
  credential: { label: "credential", secret: "credential" },
  scope: { label: "scope" },
  "oauth2-server-uri": { label: "oauth2-server-uri" },
  "jdbc.user": { label: "user" },
  "jdbc.password": { label: "password", secret: "token" },
  "glue.region": { label: "region" },
  "glue.profile-name": { label: "profile" },
  "glue.id": { label: "account" },
} as const satisfies Record<Property, object>;

interface CatalogFieldsProps {
  configured: string[];
  value: Connection;
  onChange: (connection: Connection) => void;
}

export function CatalogFields({ configured, value, onChange }: CatalogFieldsProps) {
  const { t, rich } = useText();
  const { catalog, signIn, typed } = value;
  const field = (name: Property) => {
    const words = FIELDS[name];
    return (
      <TextField
        key={name}
        type={"secret" in words ? "password" : "text"}
        label={t(`sources.properties.${words.label}`)}
        hint={"secret" in words ? rich(`sources.secrets.${words.secret}`) : undefined}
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
      {propertiesOf(catalog).map(field)}
      {isRest(catalog) ? (
        <>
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
        configured.length > 0 &&
        !catalog.includes("://") && (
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
