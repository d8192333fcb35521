"""The census by DuckDB. Argument: the extension that reads the manifests, `iceberg` or `avro`."""

import sys
from collections import Counter

from answering import answer
from duckdb_connection import current, db

BY_ICEBERG = """
    SELECT column_name, count(column_size), sum(column_size), sum(null_value_count)
    FROM iceberg_column_stats(?) WHERE status != 'DELETED' GROUP BY ALL"""

# The three lists are unnested side by side, so that the manifests are read once.
BY_AVRO = """
    SELECT size.key, nul.key, count(size.key), sum(size.value), sum(nul.value), count(n), sum(n)
    FROM (
        SELECT unnest(map_entries(data_file.column_sizes)) AS size,
               unnest(map_entries(data_file.null_value_counts)) AS nul,
               unnest([data_file.record_count]) AS n
        FROM read_avro(?) WHERE status != 2
    ) GROUP BY ALL"""


def by_iceberg(folder):
    """The extension names today's columns only, and gives no totals in the same pass."""
    ids = {
        field["name"]: field["id"] for field in current(folder, "schemas", "schema-id")["fields"]
    }
    rows = db.execute(BY_ICEBERG, [folder]).fetchall()
    return None, None, *({ids[row[0]]: row[at] for row in rows} for at in (1, 2, 3))


def by_avro(folder):
    listed = current(folder, "snapshots", "snapshot-id")["manifest-list"]
    manifests = db.execute(
        "SELECT list(manifest_path) FROM read_avro(?) WHERE content = 0", [listed]
    )
    data_files = records = 0
    files, sizes, nulls = Counter(), Counter(), Counter()
    for row in db.execute(BY_AVRO, manifests.fetchone()).fetchall():
        size_id, null_id, count, size, null_count, file_count, record_count = row
        files[size_id] += count
        sizes[size_id] += size or 0
        nulls[null_id] += null_count or 0
        data_files += file_count
        records += record_count or 0
    return data_files, records, files, sizes, nulls


answer({"iceberg": by_iceberg, "avro": by_avro}[sys.argv[1]])
