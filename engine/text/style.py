"""A client's house style."""

from dataclasses import dataclass
from typing import Literal

Article = Literal["country", "hyphen", "space", "joined"]
"""As each bearer's country writes it, or always Al-Ketbi, Al Ketbi or Alketbi."""


@dataclass(frozen=True)
class Style:
    """The spelling choices that belong to the client and not to the name."""

    hard_g: Literal["غ", "ج", "ڨ", "گ"] = "غ"
    extended_letters: bool = False
    fuse_abd: bool = False
    initial_hamza: bool = True
    son_of: str = "بن"
    daughter_of: str = "بنت"
    wife_of: str = "زوجة"
    convention: Literal["english", "french", "spanish"] = "english"
    article: Article = "country"
    capitals: bool = False
    """Whether Latin names go out in capitals, as a passport has them. They are reviewed and kept in both cases."""

    def delivered(self, spelling: str) -> str:
        """A full name's spelling as it goes out."""
        return spelling.upper() if self.capitals else spelling
