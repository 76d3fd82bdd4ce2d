"""The aliases by which a share knows rows.

A row's uid is a hash of its name and ID, from which a short ID can be found by trying them all. Its alias is keyed
with a secret that stays in the project.
"""

import secrets
from collections.abc import Callable, Collection
from hashlib import blake2b

from naqhara.engine.project.store import settings
from naqhara.engine.project.store.transactions import Store

PREFIX = "~"
_SECRET = "alias secret"


def make_secret(project: Store) -> None:
    """Give the project its secret, if it has none. It is made with the first list, so that every copy has it."""
    with project.writing():
        if not settings.get(project, _SECRET):
            settings.put(project, _SECRET, secrets.token_hex(16))


def aliasing(project: Store) -> Callable[[str], str]:
    """The function that gives a row's alias from its uid. A row of a share has only its alias, and keeps it."""
    secret = str(settings.get(project, _SECRET, "")).encode()[: blake2b.MAX_KEY_SIZE]

    def alias(uid: str) -> str:
        return uid if uid.startswith(PREFIX) else PREFIX + blake2b(uid.encode(), digest_size=12, key=secret).hexdigest()

    return alias


def resolved(project: Store, wanted: Collection[str]) -> dict[str, str]:
    """The uids of the rows here that have these aliases."""
    if not wanted:
        return {}
    alias = aliasing(project)
    with project.reading() as db:
        return {found: uid for (uid,) in db.conn.execute("SELECT uid FROM rows") if (found := alias(uid)) in wanted}
