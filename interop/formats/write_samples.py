"""Writes fixtures/formats: the same rows in every Parquet and Avro layout that Bergscope reads.

Needs pyarrow, fastavro, cramjam and backports.zstd. The files are committed, so that the unit
tests need no Python.
"""

import json
from datetime import datetime, timedelta, timezone
from decimal import Decimal
from pathlib import Path

import fastavro
import pyarrow as pa
import pyarrow.parquet as pq

FOLDER = Path(__file__).resolve().parents[2] / "fixtures" / "formats"
START = datetime(1969, 12, 31, 23, tzinfo=timezone.utc)


def make_row(n):
    nested = [[k, None][: k % 3] if k % 4 else None for k in range(n % 7)]
    return {
        "id": 2**63 - 1 - n * 7,
        "city": None if n % 5 == 0 else ["杭州", "\ufeffbom", "", "Lisbon"][n % 4],
        "amount": Decimal(f"{(-1) ** n * (10**37 + n)}e-4"),
        "ratio": n / 8,
        "at": START + timedelta(minutes=n, microseconds=n),
        "flag": None if n % 11 == 0 else n % 3 == 0,
        "grid": None if n % 9 == 0 else nested,
        "tags": {f"k{k}": {"x": n} if k else None for k in range(n % 3)},
    }


def cells(row):
    values = [value and {"15": value["x"]} for value in row["tags"].values()]
    return [
        str(row["id"]),
        row["city"],
        str(row["amount"]),
        row["ratio"],
        row["at"].isoformat(timespec="microseconds"),
        row["flag"],
        row["grid"],
        {"keys": list(row["tags"]), "values": values},
    ]


def field(name, arrow_type, field_id, nullable=True):
    return pa.field(name, arrow_type, nullable, {"PARQUET:field_id": str(field_id)})


ARROW_SCHEMA = pa.schema(
    [
        field("id", pa.int64(), 1, nullable=False),
        field("city", pa.string(), 2),
        field("amount", pa.decimal128(38, 4), 3),
        field("ratio", pa.float64(), 4),
        field("at", pa.timestamp("us", "UTC"), 5),
        field("flag", pa.bool_(), 6),
        field("grid", pa.list_(field("item", pa.list_(field("item", pa.int32(), 12)), 11)), 7),
        field(
            "tags",
            pa.map_(
                field("key", pa.string(), 13, nullable=False),
                field("value", pa.struct([field("x", pa.int32(), 15)]), 14),
            ),
            8,
        ),
    ]
)

ENCODINGS = {
    "id": "DELTA_BINARY_PACKED",
    "city": "DELTA_BYTE_ARRAY",
    "ratio": "BYTE_STREAM_SPLIT",
    "tags.key_value.key": "DELTA_LENGTH_BYTE_ARRAY",
}

PARQUET_LAYOUTS = {
    "plain": {"compression": "none", "use_dictionary": False},
    "snappy-checksums": {"compression": "snappy", "write_page_checksum": True},
    "gzip-int96": {"compression": "gzip", "use_deprecated_int96_timestamps": True},
    "brotli-item-lists": {"compression": "brotli", "use_compliant_nested_type": False},
    "lz4-full-dictionary": {"compression": "lz4", "dictionary_pagesize_limit": 64},
    "zstd-pages-v2": {"compression": "zstd", "data_page_version": "2.0"},
    "delta-pages-v2": {
        "data_page_version": "2.0",
        "use_dictionary": False,
        "column_encoding": ENCODINGS,
    },
}


def avro_record(name, *fields):
    members = [{"name": key, "field-id": id_, "type": type_} for key, id_, type_ in fields]
    return {"type": "record", "name": name, "fields": members}


def avro_list(items, element_id):
    return ["null", {"type": "array", "items": items, "element-id": element_id}]


DECIMAL = {"type": "fixed", "name": "d", "size": 16, "logicalType": "decimal"}
TAG = ["null", avro_record("tag", ("x", 15, ["null", "int"]))]
AVRO_SCHEMA = avro_record(
    "row",
    ("id", 1, "long"),
    ("city", 2, ["null", "string"]),
    ("amount", 3, {**DECIMAL, "precision": 38, "scale": 4}),
    ("ratio", 4, "double"),
    ("at", 5, {"type": "long", "logicalType": "timestamp-micros", "adjust-to-utc": True}),
    ("flag", 6, ["boolean", "null"]),
    ("grid", 7, avro_list(avro_list(["null", "int"], 12), 11)),
    ("tags", 8, {"type": "map", "values": TAG, "key-id": 13, "value-id": 14}),
)


def main():
    rows = [make_row(n) for n in range(120)]
    text = ",\n".join(json.dumps(cells(row), ensure_ascii=False) for row in rows)
    (FOLDER / "expected.json").write_text(f"[\n{text}\n]\n", encoding="utf-8")
    table = pa.Table.from_pylist(rows, ARROW_SCHEMA)
    small = {"row_group_size": 70, "data_page_size": 64, "write_batch_size": 16}
    for name, options in PARQUET_LAYOUTS.items():
        pq.write_table(table, FOLDER / f"{name}.parquet", store_schema=False, **small, **options)
    for codec in ["null", "deflate", "snappy", "zstandard", "bzip2", "xz"]:
        with open(FOLDER / f"{codec}.avro", "wb") as file:
            fastavro.writer(file, AVRO_SCHEMA, rows, codec, 2000, sync_marker=bytes(range(16)))


if __name__ == "__main__":
    main()
