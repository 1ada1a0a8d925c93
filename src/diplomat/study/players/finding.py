"""Finding a user's strategy by its name, as its files are now and not as they were imported."""

import importlib
import inspect
import sys
import sysconfig
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial, reduce
from pathlib import Path
from types import ModuleType

from diplomat.core.errors import InvalidInput, quoted
from diplomat.study import StrategyFunction
from diplomat.study.players.faults import described

_INSTALLED = (
    str(Path(__file__).parents[2]),
    *(sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")),
)
_FILE_MODULE = "_diplomat_strategy"
"""What a file is imported as, so that its own name may be any module's."""


def name_of(function: StrategyFunction) -> str:
    while isinstance(function, partial):
        function = function.func
    named = function if hasattr(function, "__qualname__") else type(function)
    return f"{named.__module__}:{named.__qualname__}"


def module_of(function: StrategyFunction) -> ModuleType:
    return sys.modules.get(name_of(function).partition(":")[0], sys.modules["__main__"])


def fingerprint(function: StrategyFunction, module: ModuleType) -> str | None:
    """Of its module's text. A script also holds the call, so there only the function counts."""
    try:
        if module.__name__ == "__main__":
            text = inspect.getsource(function)
        else:
            text = Path(module.__file__ or "").read_text(encoding="utf-8", errors="replace")
    except (OSError, TypeError, AttributeError):
        return None
    return f"{zlib.crc32(text.encode()):08x}"


@contextmanager
def imported_afresh(name: str) -> Iterator[tuple[StrategyFunction, ModuleType]]:
    """The user's own modules are set aside meanwhile, and those imported here are then dropped."""
    module_name, _, attribute = name.rpartition(":")
    file = Path(module_name).resolve() if module_name.endswith(".py") else None
    folder = str(file.parent if file else Path.cwd())
    path, writes_none, set_aside = sys.path[:], sys.dont_write_bytecode, _own_modules()
    for each in set_aside:
        del sys.modules[each]
    # After what is installed, so that no file hides a module of ours, and before other scripts.
    installed = [entry for entry in path if entry.startswith(_INSTALLED)]
    sys.path[:] = [*installed, folder, *path] if file else [*path, folder]
    sys.dont_write_bytecode = True  # it would outlive an edit within the same second
    importlib.invalidate_caches()
    try:
        module = _import(module_name, file)
        yield _function_in(module, attribute), module
    finally:
        for each in _own_modules():
            del sys.modules[each]
        sys.modules.update(set_aside)
        sys.path[:], sys.dont_write_bytecode = path, writes_none


def _own_modules() -> dict[str, ModuleType]:
    """Python files and folders outside the installed packages, but for the running script."""

    def is_own(module: object) -> bool:
        names = vars(module) if inspect.ismodule(module) else {}
        place = str(names.get("__file__") or next(iter(names.get("__path__") or ()), ""))
        is_installed = not place or place.startswith(_INSTALLED) or "-packages" in place
        return not is_installed and (place.endswith(".py") or "__path__" in names)

    modules = sys.modules.copy().items()
    return {name: each for name, each in modules if not name.endswith("_main__") and is_own(each)}


def _import(name: str, file: Path | None) -> ModuleType:
    try:
        if file is None:
            return importlib.import_module(name)
        module = sys.modules[_FILE_MODULE] = ModuleType(_FILE_MODULE)
        module.__file__ = str(file)
        exec(compile(file.read_bytes(), file, "exec", dont_inherit=True), vars(module))
        return module
    except (Exception, SystemExit) as error:
        raise InvalidInput(f"cannot import {quoted(name)}: {described(error)}") from error


def _function_in(module: ModuleType, attribute: str) -> StrategyFunction:
    with suppress(AttributeError):
        found: object = reduce(getattr, attribute.split("."), module)
        if callable(found):
            return found
    where = getattr(module, "__file__", None) or module.__name__
    raise InvalidInput(f"there is no function {quoted(attribute)} in {where}")
