"""What the Python judges share: lines of JSON, and values as Bergscope's cells."""

import json
import math
import os
import sys
import traceback
import uuid
from datetime import timezone


def serve(commands):
    """Answers each request on standard input with a result or an error."""
    replies = os.fdopen(os.dup(1), "w")
    # Whatever a library prints must not land among the replies.
    os.dup2(2, 1)
    for line in sys.stdin.buffer:
        request = json.loads(line)
        command = commands[request.pop("command")]
        try:
            reply = {"result": command(**request)}
        except Exception as error:
            message = f"{type(error).__name__}: {error}"
            reply = {"error": message[:1500], "trace": traceback.format_exc(-4)[:1500]}
        print(json.dumps(reply), file=replies, flush=True)


def row_of(fields, values):
    values = values.values() if isinstance(values, dict) else values
    return [cell_of(field["type"], value) for field, value in zip(fields, values, strict=True)]


def nested_cell(kind, value):
    if kind["type"] == "struct":
        ids = [field["id"] for field in kind["fields"]]
        return dict(zip(ids, row_of(kind["fields"], value), strict=True))
    if kind["type"] == "list":
        return [cell_of(kind["element"], item) for item in value]
    pairs = value.items() if isinstance(value, dict) else value
    return {
        "keys": [cell_of(kind["key"], key) for key, _ in pairs],
        "values": [cell_of(kind["value"], item) for _, item in pairs],
    }


def cell_of(kind, value):
    """A value of a type, which is given in Iceberg's JSON form."""
    if value is None or isinstance(value, str):
        return value
    if isinstance(kind, dict):
        return nested_cell(kind, value)
    if kind in ("boolean", "int"):
        return value
    if kind in ("float", "double"):
        return value if math.isfinite(value) else json.dumps(value)
    if kind == "variant":
        return value.toJson()
    if kind == "timestamptz":
        return value.astimezone(timezone.utc).isoformat(timespec="microseconds")
    if kind in ("time", "timestamp"):
        return value.isoformat(timespec="microseconds")
    if isinstance(value, bytes | bytearray):
        return str(uuid.UUID(bytes=value)) if kind == "uuid" else value.hex()
    return f"{value:.{int(kind[:-1].split(',')[1])}f}" if kind.startswith("decimal") else str(value)
