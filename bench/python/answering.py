"""What the Python readers share: a table's folder comes in, and its census goes out."""

import json
import sys


def answer(census):
    """`census` gives the files, the records, and three counters keyed by field id."""
    print("ready", flush=True)
    for line in sys.stdin:
        data_files, records, files, sizes, nulls = census(line.rstrip("\n"))
        columns = {id: {"files": files[id], "bytes": sizes[id], "nulls": nulls[id]} for id in files}
        reply = {"dataFiles": data_files, "records": records, "columns": columns}
        print(json.dumps(reply), flush=True)
