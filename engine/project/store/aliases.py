"""The aliases by which a share knows rows.

A row's uid is a hash of its name and ID, from which a short ID can be found by trying them all. Its alias is keyed
with a secret that stays in the project.
"""

import secrets
from collections.abc import Callable, Collection
from hashlib import blake2b

from naqhara.engine.project.store import settings
from naqhara.engine.project.store.resolution import NAME
from naqhara.engine.project.store.transactions import Store

PREFIX = "~"
_SECRET = "alias secret"


def make_secret(project: Store) -> None:
    """Give the project its secret, if it has none. It is made with the first list, so that every copy has it."""
    with project.writing():
        if not settings.get(project, _SECRET):
            settings.put(project, _SECRET, secrets.token_hex(16))


def aliasing(project: Store) -> Callable[[str, str], str]:
    """The function that gives a row's alias from its uid and any corrected name. A row of a share keeps its alias."""
    secret = str(settings.get(project, _SECRET, "")).encode()[: blake2b.MAX_KEY_SIZE]

    def alias(uid: str, corrected: str) -> str:
        if uid.startswith(PREFIX):
            return uid
        return PREFIX + blake2b(f"{uid}\0{corrected}".encode(), digest_size=12, key=secret).hexdigest()

    return alias


def resolved(project: Store, wanted: Collection[str]) -> dict[str, tuple[str, str]]:
    """The uid of each row here that has one of these aliases, and the corrected name, if any, that it went out with."""
    if not wanted:
        return {}
    alias = aliasing(project)
    query = f"SELECT uid, '' FROM rows UNION ALL SELECT key, spellings FROM decisions WHERE action = '{NAME}'"
    with project.reading() as db:
        return {found: row for row in db.conn.execute(query) if (found := alias(*row)) in wanted}
