import { expect, test } from "vitest";
import { databaseAddress } from "./database-url.ts";

const read = (uri, more = {}) => databaseAddress({ uri, ...more });
function problemWith(uri, more = {}) {
  try {
    return read(uri, more);
  } catch (error) {
    return error.problem;
  }
}

test.each([
  ["postgresql+psycopg2://me:p%40ss@DB.example/lake", "postgresql://db.example:5432/lake", "p@ss"],
  [
    "postgres://me:a/b?c#d@e:100%@h:6432/lake?sslmode=require",
    "postgresql://h:6432/lake",
    "a/b?c#d@e:100%",
  ],
  ["jdbc:postgresql://[::1]/lake?user=me&password=a@b", "postgresql://[::1]:5432/lake", "a@b"],
  ["postgresql://me@/lake?host=/run/pg", "postgresql://%2Frun%2Fpg:5432/lake", undefined],
  ["mysql+pymysql://me:a+b@h/lake?charset=utf8mb4", "mysql://h:3306/lake", "a+b"],
  ["jdbc:mariadb://h:3307/lake?user=me", "mysql://h:3307/lake", undefined],
])("%s is %s", (uri, label, password) => {
  expect(read(uri)).toMatchObject({ address: { label, user: "me", password }, unused: [] });
});

test.each(["postgresql://a:b@h/db", "jdbc:mysql://h/db?user=a&password=b"])(
  "jdbc.user and jdbc.password count above those of %s",
  (uri) => {
    const { address } = read(uri, { "jdbc.user": "me", "jdbc.password": "mine" });
    expect(address).toMatchObject({ user: "me", password: "mine" });
  },
);

test.each([
  ["postgresql://h/db", undefined],
  ["jdbc:postgresql://h/db?ssl=true", "verify-full"],
  ["jdbc:postgresql://h/db?ssl=true&sslmode=require", "require"],
  ["postgresql+asyncpg://h/db?ssl=verify-ca", "verify-ca"],
  ["mysql+pymysql://h/db?ssl_ca=/ca.pem", "verify-full"],
  ["mysql+pymysql://h/db?ssl_ca=/ca.pem&ssl_check_hostname=false", "verify-ca"],
  ["mysql+pymysql://h/db?ssl_disabled=True", "disable"],
  ["jdbc:mysql://h/db?useSSL=true", "require"],
  ["jdbc:mysql://h/db?useSSL=true&verifyServerCertificate=true", "verify-ca"],
  ["jdbc:mysql://h/db?useSSL=false&sslMode=VERIFY_IDENTITY", "verify-full"],
  ["jdbc:mariadb://h/db?useSsl=true", "verify-full"],
])("the TLS mode of %s is %s", (uri, mode) => {
  expect(read(uri).address.tls.mode).toBe(mode);
});

test.each([
  ["postgresql://h/db?sslmode=sure", "sslmode"],
  ["postgresql://h/db?sslcrl=/crl.pem", "sslcrl"],
  ["postgresql://h/db?channel_binding=require", "channel_binding"],
  ["postgresql://h/db?gssencmode=require", "gssencmode"],
  ["jdbc:postgresql://h/db?sslfactory=a.B", "sslfactory"],
  ["jdbc:mysql://h/db?trustCertificateKeyStoreUrl=file:/a.jks", "trustCertificateKeyStoreUrl"],
])("%s is refused for its %s", (uri, name) => {
  expect(problemWith(uri)).toMatchObject({ code: "database_parameter_refused", params: { name } });
});

test("other parameters are named, as settings too", () => {
  const more = { "jdbc.schema-version": "V1", "jdbc.cachesize": "1" };
  expect(read("jdbc:mysql://h/db?serverTimezone=UTC", more).unused).toEqual([
    "serverTimezone",
    "jdbc.cachesize",
  ]);
  expect(read("jdbc:mysql://h/db", { "jdbc.sslmode": "REQUIRED" }).address.tls.mode).toBe(
    "require",
  );
});

test.each(["mysql://me:hush@h", "postgresql://me:hush@a,b/db", "mysql://me:hush@h:99999/db"])(
  "%s is refused without being quoted",
  (uri) => {
    expect(problemWith(uri).code).toBe("database_url_invalid");
    expect(JSON.stringify(problemWith(uri))).not.toContain("hush");
  },
);
