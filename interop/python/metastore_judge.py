"""The lakehouse judge, with the clients of Hive, Glue and databases, and ways round PyIceberg."""

from types import SimpleNamespace

# First, since it hides the user's settings from the libraries.
import lakehouse_judge

# isort: split
from hive_metastore import ttypes as hive
from hive_metastore.ThriftHiveMetastore import Client
from judging import serve
from pyiceberg.catalog import load_catalog
from sqlalchemy import create_engine

# Version 4 has no get_table, and the test servers lack the tables in which locks are kept.
Client.get_table = lambda self, dbname, tbl_name: (
    self.get_table_req(hive.GetTableRequest(dbName=dbname, tblName=tbl_name)).table
)
Client.lock = lambda *_: SimpleNamespace(lockid=0, state=hive.LockState.ACQUIRED)
Client.unlock = lambda *_: None


def sql(uri, statements):
    """Gives the rows of the last statement."""
    engine = create_engine(uri, isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        for statement in statements:
            result = connection.exec_driver_sql(statement.replace("%", "%%"))
        rows = [list(row) for row in result] if result.returns_rows else []
        # The MySQL server has autocommit off, and PyMySQL does not notice.
        connection.exec_driver_sql("COMMIT")
    engine.dispose()
    return rows


def hive_table(database, name, parameters, kind="EXTERNAL_TABLE"):
    storage = hive.StorageDescriptor(
        cols=[hive.FieldSchema("a", "int")], serdeInfo=hive.SerDeInfo(parameters={})
    )
    external = {"EXTERNAL": "TRUE"} if kind == "EXTERNAL_TABLE" else {}
    return hive.Table(
        name, database, "me", sd=storage, parameters=parameters | external, tableType=kind
    )


def register(catalog, database, tables):
    """Enters tables and views of any format in a Hive Metastore or in Glue."""
    opened = load_catalog("lake", **catalog)
    opened.create_namespace_if_not_exists(database)
    if catalog.get("type") == "glue":
        for table in tables:
            entry = {"Name": table["name"], "Parameters": table["parameters"]}
            opened.glue.create_table(DatabaseName=database, TableInput=entry)
        return
    with opened._client as client:
        for table in tables:
            entry = hive_table(database, **table)
            if table.get("kind") == "MANAGED_TABLE" and client.getVersion().startswith("4"):
                writer = ["HIVEMANAGEDINSERTWRITE"]
                client.create_table_req(
                    hive.CreateTableRequest(entry, processorCapabilities=writer)
                )
            else:
                client.create_table(entry)


serve(lakehouse_judge.COMMANDS | {"sql": sql, "register": register})
