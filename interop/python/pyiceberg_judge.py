"""PyIceberg reads tables, appends to them and runs exported scripts."""

import os
import tempfile
from contextlib import contextmanager
from decimal import Decimal

# The catalog that a script's load_catalog() finds. PyIceberg reads these on import.
HOME = tempfile.TemporaryDirectory()
os.environ["PYICEBERG_CATALOG__DEFAULT__TYPE"] = "sql"
os.environ["PYICEBERG_CATALOG__DEFAULT__URI"] = f"sqlite:///{HOME.name}/catalog.db"

import pyarrow as pa  # noqa: E402
import pyarrow.compute as pc  # noqa: E402
from judging import row_of, serve  # noqa: E402
from pyiceberg import expressions  # noqa: E402
from pyiceberg.catalog import load_catalog  # noqa: E402
from pyiceberg.table import StaticTable  # noqa: E402


def filter_of(schema, column, cell):
    kind = str(schema.find_type(column))
    if cell is None:
        return expressions.IsNull(column)
    if cell == "NaN":
        return expressions.IsNaN(column)
    if kind == "binary" or kind.startswith("fixed"):
        cell = bytes.fromhex(cell)
    elif kind.startswith("decimal"):
        cell = Decimal(cell)
    elif kind in ("long", "float", "double"):
        cell = int(cell) if kind == "long" else float(cell)
    return expressions.EqualTo(column, cell)


def python_values(column):
    """Python's datetime has no nanoseconds, so Arrow prints those."""
    if pa.types.is_timestamp(column.type) and column.type.unit == "ns":
        column = pc.strftime(column, "%Y-%m-%dT%H:%M:%S" + ("+00:00" if column.type.tz else ""))
    return column.to_pylist()


def read(folder, snapshot=None, where=None):
    table = StaticTable.from_metadata(folder)
    scan = table.scan(snapshot_id=snapshot and int(snapshot))
    if where:
        scan = scan.filter(filter_of(table.schema(), **where))
    schema = scan.projection()
    fields = schema.model_dump()["fields"]
    columns = [python_values(column) for column in scan.to_arrow().columns]
    rows = [row_of(fields, values) for values in zip(*columns, strict=True)]
    return {"rows": rows, "schema": schema.model_dump_json()}


@contextmanager
def registered(metadata):
    """A metadata file as db.t in the default catalog."""
    catalog = load_catalog()
    catalog.create_namespace_if_not_exists("db")
    catalog.register_table("db.t", metadata)
    try:
        yield catalog
    finally:
        catalog.drop_table("db.t")


def append_first(metadata):
    """Appends a table's first row again. Gives the metadata file that holds it."""
    with registered(metadata) as catalog:
        table = catalog.load_table("db.t")
        table.append(table.scan().to_arrow().slice(0, 1))
        return table.metadata_location


def run(metadata, script):
    """Gives the metadata file that a script ends at."""
    with registered(metadata) as catalog:
        exec(script, {})
        return catalog.load_table("db.t").metadata_location


def stage(metadata, script):
    """Gives the schema that a script ends at, whose `table` is a transaction."""
    with registered(metadata):
        exec(script, scope := {})
        return scope["table"].table_metadata.schema().model_dump_json()


serve({"read": read, "append-first": append_first, "run": run, "stage": stage})
