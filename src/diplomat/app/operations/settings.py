"""The player's settings, and what the application has to say of itself."""

from typing import Any, TypedDict

from diplomat.app.application import Application
from diplomat.app.operations.listing import operation
from diplomat.app.operations.sharing import SITE_SETTING, site_root
from diplomat.core.messages import Message
from diplomat.store import settings
from diplomat.store.settings import Value


class Health(TypedDict):
    app: str
    version: str
    news: list[Message]


@operation("GET", "/api/health")
def health(app: Application) -> Health:
    news = [notice.message for notice in app.database.notices]
    return {"app": "diplomat", "version": app.version, "news": news}


@operation("GET", "/api/settings")
def read_settings(app: Application) -> dict[str, Value]:
    return settings.read_settings(app.database)


@operation("PATCH", "/api/settings", body="changes")
def change_settings(app: Application, *, changes: dict[str, Any]) -> dict[str, Value]:
    """A value of null removes the setting."""
    if changes.get(SITE_SETTING):
        site_root(changes[SITE_SETTING])
    return settings.change_settings(app.database, changes)
