"""Writing a release into a folder, without harm to whatever else is there."""

import json
from contextlib import suppress
from pathlib import Path

LIST_NAME = "site-files.json"
LAST = (".html", "sw.js")
"""They name the other files, so a folder that is being served is whole at every moment."""

Files = dict[str, bytes]


class NotASite(Exception):
    pass


def files_in(folder: Path) -> Files:
    """By their paths inside the folder, leaving out caches and hidden files."""
    paths = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    return {
        path.as_posix(): (folder / path).read_bytes()
        for path in paths
        if not any(part.startswith((".", "__pycache__")) for part in path.parts)
    }


def require_usable(folder: Path) -> None:
    """Names with a leading dot, such as `.git`, do not count."""
    if not folder.exists():
        return
    if not folder.is_dir():
        raise NotASite(f"{folder} is a file. Name a new or empty folder.")
    if any(not path.name.startswith(".") for path in folder.iterdir()) and not _written(folder):
        raise NotASite(
            f"{folder} has files in it, and is not a site that ./build-site wrote. "
            "It has been left alone. Name a new or empty folder."
        )


def write(release: Files, folder: Path) -> None:
    """The release before stays too, for a visitor who has its page from a host's cache."""
    require_usable(folder)
    current, earlier = _written(folder) or ([], [])
    names = sorted(
        release, key=lambda name: (name.endswith(LAST) and not name.startswith("static"), name)
    )
    kept = earlier if names == current else current
    kept = [name for name in kept if name.startswith(("static-", "packed/"))]
    folder.mkdir(parents=True, exist_ok=True)
    # Listed first, so that the next build can clear up after one that was interrupted.
    _list(folder, current, sorted({*earlier, *names}))
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(release[name])
    for name in {*earlier, *current} - {*names, *kept}:
        _remove(folder, name)
    _list(folder, names, kept)


def _list(folder: Path, current: list[str], earlier: list[str]) -> None:
    listed = {"diplomat": current, "earlier": earlier}
    (folder / LIST_NAME).write_text(json.dumps(listed, indent=1), encoding="utf-8")


def _written(folder: Path) -> tuple[list[str], list[str]] | None:
    try:
        listed = json.loads((folder / LIST_NAME).read_bytes())
        return listed["diplomat"], listed["earlier"]
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        return None


def _remove(folder: Path, name: str) -> None:
    if (folder / name).resolve().is_relative_to(folder.resolve()):
        (folder / name).unlink(missing_ok=True)
        with suppress(OSError):  # at the first folder that is not empty
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()
