"""The reference data that may lie beside the checkout."""

import gzip
import json
from pathlib import Path

import pytest

FOLDER = Path(__file__).resolve().parents[2] / "shared" / "data"


def reference_rows(name):
    path = FOLDER / name
    if not path.exists():
        pytest.skip(f"the reference file shared/data/{name} is not beside this checkout")
    with (gzip.open if name.endswith(".gz") else open)(path, "rt") as lines:
        return [json.loads(line) for line in lines]
