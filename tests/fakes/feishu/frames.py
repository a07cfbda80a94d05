"""The long connection's protobuf frame, coded apart from the SDK so that each checks the other."""

from collections.abc import Iterator
from dataclasses import dataclass

CONTROL, DATA = 0, 1


@dataclass(frozen=True)
class Frame:
    method: int
    service: int
    headers: dict[str, str]
    payload: bytes = b""
    sequence: int = 0

    def encode(self) -> bytes:
        headers = (_field(1, key.encode()) + _field(2, value.encode()) for key, value in self.headers.items())
        fields = [(1, self.sequence), (2, 0), (3, self.service), (4, self.method), *((5, each) for each in headers)]
        return b"".join(_field(*each) for each in [*fields, (8, self.payload)])

    @classmethod
    def decode(cls, data: bytes) -> "Frame":
        fields = list(_fields(data))
        last = dict(fields)
        assert {1, 2, 3, 4} <= last.keys(), "A frame lacks a required field"
        headers = [dict(_fields(value)) for number, value in fields if number == 5]
        return cls(
            last[4], last[3], {each[1].decode(): each[2].decode() for each in headers}, last.get(8, b""), last[1]
        )


def _varint(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _varint(number >> 7)


def _field(number: int, value: int | bytes) -> bytes:
    if isinstance(value, int):
        return _varint(number << 3) + _varint(value)
    return _varint(number << 3 | 2) + _varint(len(value)) + value


def _fields(data: bytes) -> Iterator[tuple[int, int | bytes]]:
    def varint(at: int) -> tuple[int, int]:
        if data[at] < 128:
            return data[at], at + 1
        rest, end = varint(at + 1)
        return rest << 7 | data[at] & 127, end

    at = 0
    while at < len(data):
        key, at = varint(at)
        value, at = varint(at)
        if key & 7 == 2:
            value, at = data[at : at + value], at + value
        yield key >> 3, value
