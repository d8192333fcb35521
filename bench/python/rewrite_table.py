"""Copies a table, writing its manifests with PyIceberg, so that both layouts hold the same entries.

Arguments: the table, the copy's location, a staging folder, and `link` or `rewrite` for the data.
"""

import gc
import os
import sys
from pathlib import Path

import pyarrow.parquet as pq
from pyiceberg.manifest import DataFile, write_manifest, write_manifest_list
from pyiceberg.table import StaticTable

source, location, staging, data = sys.argv[1:]
table = StaticTable.from_metadata(source)
new_sizes = {}


def staged(path):
    target = Path(path.replace(source, staging))
    target.parent.mkdir(parents=True, exist_ok=True)
    return str(target)


def change(record, **members):
    """PyIceberg's records have no setters for most members."""
    names = [name for name, member in vars(type(record)).items() if isinstance(member, property)]
    for name, value in members.items():
        record[names.index(name)] = value
        assert getattr(record, name) == value


def rewrite_without_index(file: DataFile):
    rows, target = pq.read_table(file.file_path), staged(file.file_path)
    options = {"compression": "zstd", "store_decimal_as_integer": True, "write_page_index": False}
    pq.write_table(rows, target, row_group_size=len(rows), **options)
    group = pq.read_metadata(target).row_group(0)
    ids = [field.field_id for field in table.schema().fields]
    sizes = {id: group.column(at).total_compressed_size for at, id in enumerate(ids)}
    new_sizes[file.file_size_in_bytes] = os.path.getsize(target)
    change(file, column_sizes=sizes, file_size_in_bytes=os.path.getsize(target))


def rewrite_manifest(manifest, schema):
    output = table.io.new_output(staged(manifest.manifest_path))
    with write_manifest(
        2, table.spec(), schema, output, manifest.added_snapshot_id, "deflate"
    ) as to:
        for entry in manifest.fetch_manifest_entry(table.io):
            file = entry.data_file
            if data == "rewrite":
                rewrite_without_index(file)
            elif os.path.exists(file.file_path):
                os.link(file.file_path, staged(file.file_path))
            change(file, file_path=file.file_path.replace(source, location))
            entry.sequence_number = entry.file_sequence_number = None
            to.add_entry(entry)
    written = to.to_manifest_file()
    change(written, manifest_path=manifest.manifest_path.replace(source, location))
    written.sequence_number = written.min_sequence_number = manifest.sequence_number
    gc.collect()
    return written


gc.disable()
rewritten = {}
for snapshot in table.snapshots():
    manifests = snapshot.manifests(table.io)
    for manifest in manifests:
        if manifest not in rewritten:
            rewritten[manifest] = rewrite_manifest(manifest, table.schemas()[snapshot.schema_id])
    ids = snapshot.snapshot_id, snapshot.parent_snapshot_id, snapshot.sequence_number
    output = table.io.new_output(staged(snapshot.manifest_list))
    with write_manifest_list(2, output, *ids, "deflate") as writer:
        writer.add_manifests([rewritten[manifest] for manifest in manifests])

for path in Path(source, "metadata").glob("v*"):
    text = path.read_text().replace(source, location)
    for old, new in new_sizes.items():
        text = text.replace(f'-size":"{old}"', f'-size":"{new}"')
    Path(staged(str(path))).write_text(text)
