"""Loads every table of a warehouse folder or a REST catalog, and prints their number and rows."""

import json
import sys
from pathlib import Path

import pyiceberg.io.pyarrow  # noqa: F401 (else the first table would pay for this import)
from pyiceberg.catalog.rest import RestCatalog
from pyiceberg.table import StaticTable


def tables_in(place):
    if not place.startswith("http:"):
        for folder in Path(place).glob("*/*"):
            yield StaticTable.from_metadata(str(folder))
        return
    catalog = RestCatalog("bench", uri=place)
    for namespace in catalog.list_namespaces():
        for name in catalog.list_tables(namespace):
            yield catalog.load_table(name)


print("ready", flush=True)
for line in sys.stdin:
    rows = [int(t.current_snapshot().summary["total-records"]) for t in tables_in(line.strip())]
    print(json.dumps({"tables": len(rows), "records": sum(rows)}), flush=True)
