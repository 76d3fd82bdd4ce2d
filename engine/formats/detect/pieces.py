"""Joining the columns of a name's pieces, such as given name, father's name and surname, in speaking order."""

from collections import Counter

from naqhara.engine.errors import Message
from naqhara.engine.formats.detect.headings import (
    PIECES,
    Role,
    is_plain,
    ordinal_of,
    promises_a_full_name,
    says_name,
    words_of,
)
from naqhara.engine.formats.detect.samples import NAME_LIKE, UNLIKE_NAMES, Column, labels, share
from naqhara.engine.formats.sexes import names_a_sex
from naqhara.engine.text.keys import fold, search_key
from naqhara.engine.text.parts import Kind, rules, split_name
from naqhara.engine.text.scripts import Script, direction_from, script_of

Pieces = dict[Column, Role]
"""Columns, each with the piece that it holds, whatever its heading says."""

_CELLS_TRIED = 40
_ENDS = {Role.GIVEN, Role.FAMILY}


def may_be_part(column: Column) -> Message:
    """The doubt about a column that is neither plainly part of the name nor plainly not."""
    return Message("column “{}” may hold part of the name", column.label)


def repeats(whole: Column, piece: Column) -> bool:
    """Whether most of one column's cells are within those of the other."""
    pairs = zip(piece.cells, whole.cells, strict=True)
    return share(_is_within(part, name) for part, name in pairs if search_key(part) and name) > 0.5


def _is_within(part: str, name: str) -> bool:
    return set(fold(part).split()) <= set(fold(name).split()) or (
        len(part) > 4 and search_key(part) in search_key(name)
    )


def usable_pieces(columns: list[Column]) -> Pieces:
    """The columns that are headed as pieces of a name, but for those whose cells say otherwise."""
    pieces = {column: column.role for column in columns if column.role in PIECES and _holds_a_piece(column)}
    wholes = [column for column in columns if column.role == Role.NAME and column.holds_words]
    # Name 1, Name 2 and Name 3 are the pieces of one name, unless all hold whole names.
    numbered = [column for column in columns if column.role == Role.NAME and ordinal_of(column.heading)]
    filled = [column for column in numbered if column.holds_words]
    if len(numbered) > 1 and not all(column.holds_several_parts for column in filled):
        numbered.sort(key=lambda column: ordinal_of(column.heading))
        pieces |= dict.fromkeys(numbered, Role.MIDDLE) | {numbered[0]: Role.GIVEN}
    for column in pieces:
        # After "Name", F/Name is the father's.
        if words_of(column.heading) == ["f", "name"] and wholes and wholes[0].index < column.index:
            pieces[column] = Role.FATHER if not repeats(wholes[0], column) else Role.GIVEN
    at_birth = [column for column in columns if column.role == Role.AT_BIRTH and column.holds_words]
    if at_birth and not wholes and Role.GIVEN in pieces.values() and Role.FAMILY not in pieces.values():
        pieces[max(at_birth, key=lambda column: len(column.filled))] = Role.FAMILY
    # Beside "First name", "Witness first name" is someone else's. An empty column goes with headings of its own script.
    plain = {role for column, role in pieces.items() if is_plain(column.heading) and column.holds_words}
    scripts = {script_of(column.heading) for column in (*pieces, *wholes) if column.holds_words}
    return {
        column: role
        for column, role in pieces.items()
        if (is_plain(column.heading) or role not in plain)
        and (column.holds_words or script_of(column.heading) in scripts)
    }


def _holds_a_piece(column: Column) -> bool:
    """اللقب heads titles as well as surnames, and الكنية heads Abu Ali as well."""
    if not column.holds_words:
        # An extension is Jr. or 3rd, or else a telephone's.
        numbers = (any(map(str.isdigit, cell)) and search_key(cell) not in rules.SUFFIXES for cell in column.filled)
        return share(numbers) < 0.5
    if column.role != Role.FAMILY:
        return True
    cells = [fold(cell).split() for cell in column.filled]
    kunyas = share(words[:1] and words[0] in rules.FATHERS for words in cells)
    return not _holds_titles(column) and not (kunyas > 0.7 and "كنيه" in words_of(column.heading))


def _holds_titles(column: Column) -> bool:
    def is_title(cell: str) -> bool:
        parts = split_name(f"{cell} {other} {other}", direction_from(column.script)).parts
        return (bool(parts) and parts[0].kind is Kind.TITLE) or (len(cell) > 1 and names_a_sex(cell))

    other = "سالم" if column.script == Script.ARABIC else "Salem"
    return share(map(is_title, column.filled[:_CELLS_TRIED])) > 0.5


def joined_pieces(whole: Column | None, pieces: Pieces) -> tuple[list[Column], Message | None]:
    """The columns that make the name, of these pieces and a column that is headed "name", and any doubt about them."""
    doubt = None
    if whole and (whole.filled or not pieces):
        pieces, doubt = _with_whole(whole, pieces)
    elif whole and not any(column.filled for column in pieces):
        return [whole], None
    kept = {}
    for column, role in pieces.items():
        belongs = _belongs(column, pieces)
        if belongs is None:
            doubt = doubt or may_be_part(column)
        if belongs:
            kept[column] = role
    counts = Counter((role, ordinal_of(each.heading), each.heading) for each, role in kept.items() if each.filled)
    for (role, _, heading), count in counts.items():
        twins = [column for column in kept if column.heading == heading]
        if count > 1 and role in _ENDS and Role.GIVEN in [each for (each, _, _), many in counts.items() if many > 1]:
            doubt = Message("more than one of its columns ({}) could hold the names", labels(twins))
            kept = {column: each for column, each in kept.items() if column not in twins[1:]}
    return sorted(kept, key=lambda column: _place(column, kept)), doubt


def _with_whole(whole: Column, pieces: Pieces) -> tuple[Pieces, Message | None]:
    """Beside "Surname", "Name" is the given name, and beside "Prénom", "Nom" is the family's, unless it holds both."""
    ends = [column for column, role in pieces.items() if role in _ENDS and column.filled]
    missing = {column: role for column, role in pieces.items() if not repeats(whole, column)}
    lacks = _ENDS.intersection(role for column, role in missing.items() if column.filled)
    if {pieces[column] for column in ends} >= _ENDS:
        fuller = any(
            column.filled and role != Role.INITIALS and _belongs(column, pieces) for column, role in missing.items()
        )
        if (
            not fuller
            and len(whole.filled) >= max(len(column.filled) for column in ends)
            and not _is_turned(whole, pieces)
        ):
            return {whole: Role.NAME}, None
        apart = lacks == _ENDS and is_plain(whole.heading) and whole.holds_words
        return pieces, may_be_part(whole) if apart else None
    if lacks == {Role.GIVEN}:
        return missing | {whole: Role.FAMILY}, None
    if lacks:
        # In Brazil, an apelido is a nickname.
        full = promises_a_full_name(whole.heading) or share(len(cell.split()) > 2 for cell in whole.filled) > 0.5
        family = next(column for column, role in missing.items() if role == Role.FAMILY and column.filled)
        unlike = not says_name(family.heading) and whole.holds_several_parts and family.name_share < NAME_LIKE
        unsure = unlike or (full and whole.script == Script.LATIN)
        return missing | {whole: Role.GIVEN}, may_be_part(family) if unsure else None
    if ends or whole.holds_several_parts or not missing:
        return {whole: Role.NAME} | {
            column: role for column, role in missing.items() if column.filled or role == Role.SUFFIX
        }, None
    leading = {Role.INITIALS, Role.PREFIX}.intersection(missing.values())
    return missing | {whole: Role.FAMILY if leading and Role.FATHER not in missing.values() else Role.GIVEN}, None


def _is_turned(whole: Column, pieces: Pieces) -> bool:
    """Whether a full name is its pieces over again with the surname first, which nothing in its cell would show."""
    family = next(column for column, role in pieces.items() if role == Role.FAMILY and column.filled)
    rows = zip(whole.cells, family.cells, zip(*(column.cells for column in pieces), strict=True), strict=True)
    return (
        share(
            search_key(name).startswith(search_key(surname))
            and len(search_key(name)) <= len(search_key("".join(cells)))
            for name, surname, cells in rows
            if name and surname
        )
        > 0.5
    )


def _belongs(column: Column, pieces: Pieces) -> bool | None:
    """Whether a column is part of this person's name, or None if only the user can tell."""
    role, arabic = pieces[column], column.script == Script.ARABIC
    others = {each: other for other, each in reversed(pieces.items()) if other is not column and other.filled}
    given, family, whole = others.get(Role.GIVEN), others.get(Role.FAMILY), others.get(Role.NAME)
    if role == Role.TRIBE:
        chain = any(ordinal_of(each.heading) > 1 or each.role == Role.FATHER for each in pieces)
        if family and repeats(family, column):
            return False
        return arabic or chain or not column.filled or (True if given and not family else None)
    if whole and role != Role.SUFFIX:
        if role == Role.PREFIX:
            return _holds_titles(column) or None
        # "Other names" beside a full name are aliases.
        return (
            None
            if role == Role.MIDDLE and not column.holds_several_parts and column.name_share >= UNLIKE_NAMES
            else False
        )
    if role == Role.INITIALS and given:
        pairs = [(fold(letters), fold(name)) for letters, name in zip(column.cells, given.cells, strict=True)]
        return share(letters[0] == name[0] for letters, name in pairs if letters and name) <= 0.5
    if role in (Role.FATHER, Role.GRANDFATHER):
        return _is_lineage(column, given, family, Role.GRANDFATHER in pieces.values())
    if role == Role.MIDDLE and given and given.role == Role.NAME and not family and "other" in words_of(column.heading):
        return None
    return True


def _is_lineage(father: Column, given: Column | None, family: Column | None, chain: bool) -> bool | None:
    """An Arab's name goes on with the father's. An Indian form names him as another person, after the surname."""
    between = bool(given and family and given.index < father.index < family.index)
    if family and repeats(father, family):
        return False
    if father.script == Script.ARABIC or chain or not father.filled:
        return father.script == Script.ARABIC or chain or between
    if father.holds_several_parts:
        return None if between else False
    return between or None


def _place(column: Column, pieces: Pieces) -> tuple[float, int, int]:
    role, ordinal = pieces[column], ordinal_of(column.heading)
    place: float = PIECES.index(Role.GIVEN if role == Role.NAME else role)
    leftmost = all(column.index <= each.index for each in pieces)
    if role == Role.PREFIX and (_holds_titles(column) if column.filled else leftmost):
        place = -1
    elif role == Role.INITIALS and set(pieces.values()) >= _ENDS:
        place = PIECES.index(Role.MIDDLE)
    elif role == Role.MIDDLE and ordinal > 2 and Role.FATHER in pieces.values():
        place = PIECES.index(Role.GRANDFATHER) + (0.5 if ordinal > 3 else -0.5)
    return place, ordinal or (9 if role == Role.MIDDLE else 0), column.index
