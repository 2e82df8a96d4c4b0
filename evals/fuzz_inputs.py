"""Seeded inputs: drawn from the grammar in fuzz.yaml, and then mutated."""

import csv
import io
import re
import zipfile
from functools import cache
from pathlib import Path
from random import Random
from string import Formatter

import yaml
from openpyxl import Workbook

_ODD = (
    *"\0\t\r\n\x1b\x85\u2028\u200b\u202e\ufeff\ud83d²①٣〇½İßﷺ😀\\\"'|,:;=*&#%<>[]{}()-./ ",
    *("", "0", "00", "-1", "1e999", "9" * 20, "9" * 5000, "十" * 30, "第", "万"),
)
_TOKEN = re.compile(r"\d+|[A-Za-z]+|.", re.DOTALL)
_ENCODINGS = (*["utf-8"] * 6, "utf-8-sig", "utf-16", "gb18030")
_LONGEST = 200_000


@cache
def _grammar() -> dict[str, list[str]]:
    return yaml.safe_load(Path(__file__).with_name("fuzz.yaml").read_bytes())


def drawn(rule: str, random: Random) -> str:
    parts = Formatter().parse(random.choice(_grammar()[rule]))
    return "".join(words + (drawn(inner, random) if inner else "") for words, inner, _, _ in parts)


def mutated(text: str, random: Random) -> str:
    """A third come back as they are."""
    tokens: list[str] = _TOKEN.findall(text)
    for _ in range(random.choice((0, 0, 1, 1, 2, 5))):
        at = random.randrange(len(tokens) + 1)
        span = slice(at, at + random.choice((1, 1, 2, 4, 12)))
        numbers = [index for index, token in enumerate(tokens) if token.isdigit()]
        match random.choice(("insert", "replace", "drop", "repeat", "copy", "cut", "number")):
            case "insert":
                tokens.insert(at, random.choice(_ODD))
            case "replace":
                tokens[span] = [random.choice(_ODD)]
            case "drop":
                del tokens[span]
            case "repeat":
                tokens[span] = ["".join(tokens[span])[:100] * random.choice((2, 30, 400, 3000))]
            case "copy":
                tokens.insert(random.randint(0, len(tokens)), "".join(tokens[span]))
            case "number" if numbers:
                tokens[random.choice(numbers)] = random.choice((drawn("n", random), random.choice(_ODD)))
            case _:
                del tokens[at:]
    return "".join(tokens)[:_LONGEST]


def text(rule: str, random: Random) -> str:
    return mutated(drawn(rule, random), random)


def file(sound: str, random: Random) -> bytes:
    return _damaged(mutated(sound, random).encode(random.choice(_ENCODINGS), "replace"), random)


def workbook(random: Random) -> bytes:
    """One of its parts is mutated inside the archive, since damage from outside seldom gets past the checksum."""
    book, whole, packed = Workbook(), io.BytesIO(), io.BytesIO()
    for row in csv.reader(io.StringIO(drawn("table", random))):
        book.worksheets[0].append([int(cell) if cell.isdigit() else cell for cell in row])
    book.save(whole)
    with zipfile.ZipFile(whole) as source, zipfile.ZipFile(packed, "w") as target:
        chosen = random.choice([*source.namelist(), *["xl/worksheets/sheet1.xml"] * 6])
        for name in source.namelist():
            xml = re.sub(r"\d{4}-\d\d-\d\dT[\d:]+", "2026-10-14T00:00:00", source.read(name).decode())
            body = (mutated(xml, random) if name == chosen else xml).encode(errors="replace")
            target.writestr(zipfile.ZipInfo(name), body, zipfile.ZIP_DEFLATED)
    return _damaged(packed.getvalue(), random)


def columns(row: str, random: Random) -> str:
    """Mutated in the cells that hold something, so that most rows keep their width."""
    cells = row.split("|")
    for at in random.sample([at for at, cell in enumerate(cells) if cell], random.randint(0, 3)):
        cells[at] = mutated(cells[at], random)
    return "|".join(cells)


def _damaged(data: bytes, random: Random) -> bytes:
    damaged = bytearray(data)
    for _ in range(random.choice((0, 0, 0, 0, 1, 4)) if data else 0):
        damaged[random.randrange(len(data))] = random.randrange(256)
    return bytes(damaged)
