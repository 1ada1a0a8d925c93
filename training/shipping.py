"""Writing the data that ships. A run does it once, at its end, so a stopped one changes nothing."""

from pathlib import Path


def ship(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{path.name}.draft")
    draft.write_bytes(data)
    draft.replace(path)
