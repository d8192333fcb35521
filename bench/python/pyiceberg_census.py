"""The census by PyIceberg, one manifest in memory at a time. Argument: `gc` or `no-gc`."""

import gc
import sys
from collections import defaultdict

# PyIceberg would import this on first use, inside the timed part.
import pyiceberg.io.pyarrow  # noqa: F401
from answering import answer
from pyiceberg.table import StaticTable


def census(folder):
    table = StaticTable.from_metadata(folder)
    data_files = records = 0
    files, sizes, nulls = defaultdict(int), defaultdict(int), defaultdict(int)
    for manifest in table.current_snapshot().manifests(table.io):
        for entry in manifest.fetch_manifest_entry(table.io):
            file = entry.data_file
            data_files += 1
            records += file.record_count
            # The maps are lazy, and this is the quickest way through one.
            for id, size in file.column_sizes.__dict__().items():
                files[id] += 1
                sizes[id] += size
            for id, count in file.null_value_counts.__dict__().items():
                nulls[id] += count
    return data_files, records, files, sizes, nulls


if sys.argv[1] == "no-gc":
    gc.disable()
answer(census)
