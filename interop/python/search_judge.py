"""Looks for a text in every file below a folder, compressed or not, without Iceberg's help."""

import gzip
import io
import zlib
from pathlib import Path

import pyarrow.parquet
from judging import serve


def avro_long(stream):
    number = shift = 0
    while (byte := stream.read(1)[0]) & 0x80:
        number |= (byte & 0x7F) << shift
        shift += 7
    number |= byte << shift
    return (number >> 1) ^ -(number & 1)


def avro_blocks(raw):
    """Each block, inflated. The file's last 16 bytes are its sync marker."""
    header, *blocks, _ = raw.split(raw[-16:])
    assert b"avro.codec\x0edeflate" in header, "only deflate is expected"
    for block in map(io.BytesIO, blocks):
        avro_long(block)
        yield zlib.decompress(block.read(avro_long(block)), -15)


def contents(path):
    raw = path.read_bytes()
    yield raw
    if raw.startswith(b"PAR1"):
        yield repr(pyarrow.parquet.ParquetFile(path).read().to_pylist()).encode()
    elif raw.startswith(b"Obj\x01"):
        yield from avro_blocks(raw)
    elif raw.startswith(b"\x1f\x8b"):
        yield gzip.decompress(raw)


def search(folder, text):
    """The files that have it in their content or in their path."""
    files = [path for path in Path(folder).rglob("*") if path.is_file()]
    return sorted(
        str(path)
        for path in files
        if text in str(path) or any(text.encode() in part for part in contents(path))
    )


serve({"search": search})
