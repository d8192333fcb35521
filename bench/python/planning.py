"""Counts the files that may hold a session. Arguments: `pyiceberg` or `duckdb`, and its id."""

import sys

PEER, SESSION = sys.argv[1:]

if PEER == "pyiceberg":
    # PyIceberg would import this on first use, inside the timed part.
    import pyiceberg.io.pyarrow  # noqa: F401
    from pyiceberg.table import StaticTable

    def plan(folder):
        scan = StaticTable.from_metadata(folder).scan(row_filter=f"session_id = '{SESSION}'")
        return len(list(scan.plan_files()))

else:
    from duckdb_connection import current, db

    def plan(folder):
        """`iceberg_scan` does not tell which files it keeps, so this compares the bounds itself."""
        listed = current(folder, "snapshots", "snapshot-id")["manifest-list"]
        manifests = db.execute("SELECT list(manifest_path) FROM read_avro(?)", [listed]).fetchone()
        kept = """SELECT count(*) FROM read_avro($1) WHERE status != 2
            AND $2 BETWEEN data_file.lower_bounds[4] AND data_file.upper_bounds[4]"""
        return db.execute(kept, [*manifests, SESSION.encode()]).fetchone()[0]


print("ready", flush=True)
for line in sys.stdin:
    print(plan(line.rstrip("\n")), flush=True)
