"""The disagreements that were looked at and left as they are. The verdicts are model-written."""

import csv
from pathlib import Path
from typing import NamedTuple

FILE = Path(__file__).with_name("verdicts.csv")


class Disagreement(NamedTuple):
    """If any of this changes, it has to be looked at again."""

    city: str
    sight: str
    field: str
    value: str
    sources: str


def read_verdicts(file: Path = FILE) -> dict[Disagreement, str]:
    with file.open(encoding="utf-8", newline="") as rows:
        return {
            Disagreement(*(row[key] for key in Disagreement._fields)): row["reason"] for row in csv.DictReader(rows)
        }
