"""A local Spark runs SQL and reads tables."""

import json
import os
import tempfile
from pathlib import Path

from judging import row_of, serve
from pyspark.sql import SparkSession

HOME = tempfile.TemporaryDirectory()
os.chdir(HOME.name)
LIGHT_JVM = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:ReservedCodeCacheSize=256m"]
SETTINGS = {
    "spark.master": "local[1]",
    "spark.driver.host": "127.0.0.1",
    "spark.driver.bindAddress": "127.0.0.1",
    "spark.driver.extraClassPath": os.environ["SPARK_LIBRARIES"],
    "spark.driver.extraJavaOptions": " ".join(LIGHT_JVM),
    "spark.ui.enabled": "false",
    "spark.ui.showConsoleProgress": "false",
    "spark.sql.shuffle.partitions": "1",
    "spark.sql.session.timeZone": "UTC",
    "spark.sql.extensions": "org.apache.iceberg.spark.extensions.IcebergSparkSessionExtensions",
}
spark = SparkSession.builder.config(map=SETTINGS).getOrCreate()
catalogs = []


def use(warehouse, renames=False):
    """Makes a folder the current catalog, and names it. One that renames tables is on SQLite."""
    spark.conf.unset("spark.sql.variable.substitute")
    name = f"warehouse{len(catalogs)}"
    catalogs.append(name)
    spark.conf.set(f"spark.sql.catalog.{name}", "org.apache.iceberg.spark.SparkCatalog")
    jdbc = {"type": "jdbc", "uri": f"jdbc:sqlite:{warehouse}/catalog.db", "clients": "1"}
    kind = jdbc if renames else {"type": "hadoop"}
    for key, value in {**kind, "warehouse": warehouse, "cache-enabled": "false"}.items():
        spark.conf.set(f"spark.sql.catalog.{name}.{key}", value)
    spark.catalog.setCurrentCatalog(name)
    return name


def run(statements):
    """The last statement's rows, as text."""
    rows = []
    for statement in statements:
        try:
            rows = spark.sql(statement).collect()
        except Exception as error:
            raise RuntimeError(f"{statement}\n{error}") from None
    return [[str(cell) for cell in row] for row in rows]


def parse(sql):
    """Fails if the statement has a syntax error. Far quicker than to run one that fails."""
    spark._jsparkSession.sessionState().sqlParser().parsePlan(sql)


def read(folder, version=None):
    """The rows of a snapshot, branch or tag, or the current ones, under the schema Spark uses."""
    *_, namespace, name = Path(folder).parts
    pinned = "" if version is None else f"VERSION AS OF '{version}'"
    frame = spark.sql(f"SELECT * FROM {namespace}.{name} {pinned}")
    hint = Path(folder, "metadata/version-hint.text").read_text().strip()
    metadata = json.loads(Path(folder, f"metadata/v{hint}.metadata.json").read_bytes())
    ref = metadata.get("refs", {}).get(version, {})
    snapshot = str(ref["snapshot-id"]) if ref.get("type") == "tag" else version
    schema_ids = {str(each["snapshot-id"]): each["schema-id"] for each in metadata["snapshots"]}
    schema_id = schema_ids.get(snapshot, metadata["current-schema-id"])
    fields = next(each["fields"] for each in metadata["schemas"] if each["schema-id"] == schema_id)
    return {"columns": frame.columns, "rows": [row_of(fields, row) for row in frame.collect()]}


def schemas(namespaces):
    """The Iceberg schema of each table in these namespaces, as JSON text by the table's name."""
    iceberg = spark._jvm.org.apache.iceberg
    listed = [spark.sql(f"SHOW TABLES IN {namespace}").collect() for namespace in namespaces]
    names = [f"{row.namespace}.{row.tableName}" for rows in listed for row in rows]
    load = iceberg.spark.Spark3Util.loadIcebergTable
    return {
        name: iceberg.SchemaParser.toJson(load(spark._jsparkSession, name).schema())
        for name in names
    }


serve({"use": use, "run": run, "parse": parse, "read": read, "schemas": schemas})
