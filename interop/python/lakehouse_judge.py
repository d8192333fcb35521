"""PyIceberg writes and reads tables through a catalog that the request describes."""

import os
import tempfile

# None of the user's settings may lead to a real service. The libraries read these on import.
HOME = tempfile.TemporaryDirectory()
for variable in [name for name in os.environ if name.startswith(("AWS_", "PYICEBERG_"))]:
    del os.environ[variable]
os.environ.update(HOME=HOME.name, USERPROFILE=HOME.name, AWS_EC2_METADATA_DISABLED="true")

import pyarrow as pa  # noqa: E402
from judging import row_of, serve  # noqa: E402
from pyiceberg import types  # noqa: E402
from pyiceberg.catalog import load_catalog  # noqa: E402
from pyiceberg.partitioning import PartitionField, PartitionSpec  # noqa: E402
from pyiceberg.schema import Schema  # noqa: E402
from pyiceberg.transforms import IdentityTransform  # noqa: E402

Field, TEXT = types.NestedField, types.StringType()
SCHEMA = Schema(
    Field(1, "id", types.LongType()),
    Field(2, "city", TEXT),
    Field(3, "device", types.StructType(Field(5, "os", TEXT))),
    Field(4, "tags", types.ListType(6, TEXT, element_required=False)),
)
BY_CITY = PartitionSpec(PartitionField(2, 1000, IdentityTransform(), "city"))


def load(catalog, name):
    return load_catalog("lake", **catalog).load_table(tuple(name))


def create(catalog, name):
    """A nested table, partitioned by city. It replaces any table of that name."""
    opened = load_catalog("lake", **catalog)
    for depth in range(1, len(name)):
        opened.create_namespace_if_not_exists(tuple(name[:depth]))
    if opened.table_exists(tuple(name)):
        opened.drop_table(tuple(name))
    opened.create_table(tuple(name), SCHEMA, partition_spec=BY_CITY)


def append(catalog, name, rows):
    table = load(catalog, name)
    table.append(pa.Table.from_pylist(rows, table.schema().as_arrow()))


def run(catalog, name, script):
    exec(script, {"table": load(catalog, name), "types": types})


def read(catalog, name):
    table = load(catalog, name)
    schema = table.schema()
    fields = schema.model_dump()["fields"]
    return {
        "rows": [row_of(fields, row) for row in table.scan().to_arrow().to_pylist()],
        "columns": {path: schema.find_field(path).field_id for path in schema.column_names},
        "schema": schema.model_dump_json(),
        "snapshot": str(table.metadata.current_snapshot_id),
        "main": table.refs()["main"].model_dump(exclude={"snapshot_id"}),
        "properties": table.properties,
        "uuid": str(table.metadata.table_uuid),
        "location": table.location(),
        "file": table.metadata_location,
    }


COMMANDS = {"create": create, "append": append, "run": run, "read": read}

if __name__ == "__main__":
    serve(COMMANDS)
