"""DuckDB with its Avro and Iceberg extensions, and a look into a table's metadata."""

import json
from importlib.resources import files as package_files
from pathlib import Path

import duckdb

db = duckdb.connect(config={"autoinstall_known_extensions": False})
db.execute("SET enable_progress_bar = false")
for name in ("avro", "iceberg"):
    extensions = package_files(f"duckdb_extension_{name}") / "extensions"
    db.load_extension(str(extensions / f"v{duckdb.__version__}" / f"{name}.duckdb_extension"))


def current(folder, kind, key):
    version = Path(folder, "metadata", "version-hint.text").read_text()
    metadata = json.loads(Path(folder, "metadata", f"v{version}.metadata.json").read_text())
    return next(each for each in metadata[kind] if each[key] == metadata[f"current-{key}"])
