"""An entry as bytes: a version, a checksum, and its fields as a JSON array. The vector is kept apart."""

import json
import struct
from functools import partial
from operator import attrgetter
from zlib import crc32

import numpy as np

from groundedcache.entry import Entry, TokenUsage, Vector
from groundedcache.errors import StoreError
from groundedcache.evidence import as_passage

VERSION = 2

_HEADER = struct.Struct("<BI")
_fields_of = attrgetter(*(name for name in Entry.__slots__ if name != "vector"))  # their order is part of the format
_to_json = json.JSONEncoder(separators=(",", ":")).encode
_from_json = json.JSONDecoder().raw_decode
_as_usage = partial(tuple.__new__, TokenUsage)  # every hit decodes one, and this takes half the time


def encode(entry: Entry) -> bytes:
    body = _to_json(_fields_of(entry)).encode()
    return _HEADER.pack(VERSION, crc32(body)) + body


def decode(data: bytes, vector: Vector | None = None) -> Entry:
    body = data[_HEADER.size :]
    version, checksum = _HEADER.unpack_from(data) if body else (0, 0)
    if not 1 <= version <= VERSION or checksum != crc32(body):
        raise StoreError(f"A stored entry is damaged, or is in a later entry format than {VERSION}.")
    fields, _ = _from_json(body.decode())
    if version == 1:  # its passages end in a flag, and it lacks the last three fields
        fields[5] = [passage[:-1] for passage in fields[5]]
        fields += None, (), None
    fields[5:8] = tuple(map(as_passage, fields[5])), tuple(fields[6]), tuple(fields[7])
    fields[17:] = tuple(map(tuple, fields[17])), vector, fields[18] and _as_usage(fields[18])
    return Entry(*fields)


def encode_vector(vector: Vector) -> bytes:
    return vector.astype("<f4", copy=False).tobytes()


def decode_vector(data: bytes) -> Vector:
    return np.frombuffer(data, "<f4")
