"""An xls workbook as an xlsx one that looks the same. Formulas become their values, and drawings are lost."""

import io
import struct
from contextlib import suppress
from typing import Any

from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.write.new_tables import activate_first_visible, is_sheet_name, write_string

_TWIPS_IN_A_POINT, _UNITS_IN_A_CHARACTER = 20, 256
_FIRST_CUSTOM_FORMAT = 164
_MOST_CELLS = 1_500_000
_SIDES = ("left", "right", "top", "bottom")


def as_xlsx(title: str, data: bytes) -> bytes:
    """Every sheet with its cells, formats, merged ranges, widths, heights, direction, filter and print area."""
    import xlrd
    from xlrd.biffh import XLRDError
    from xlrd.compdoc import CompDocError
    from xlsxwriter import Workbook

    try:
        old = xlrd.open_workbook(file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO())
    except (XLRDError, CompDocError, struct.error, AssertionError, LookupError, ValueError) as error:
        raise NaqharaError("The formatting of {} cannot be read. Export to CSV instead.", title) from error
    if not all(map(is_sheet_name, old.sheet_names())):
        raise NaqharaError("The formatting of {} cannot be read. Export to CSV instead.", title)
    if sum(sheet.row_len(row) for sheet in old.sheets() for row in range(sheet.nrows)) > _MOST_CELLS:
        raise NaqharaError("{} is too large to be converted. Save it as xlsx, or export to CSV.", title)
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True, "date_1904": bool(old.datemode), "nan_inf_to_errors": True}) as new:
        formats = [new.add_format(_properties(old, each)) for each in old.xf_list]
        for sheet in old.sheets():
            copy = new.add_worksheet(sheet.name)
            _copy_shape(sheet, copy)
            _copy_cells(sheet, copy, formats)
        _copy_ranges(old, new)
        activate_first_visible(new)
    return file.getvalue()


def _properties(book: Any, style: Any) -> dict[str, object]:
    def colour(index: int) -> str | None:
        shade = book.colour_map.get(index)
        return f"#{bytes(shade).hex()}" if shade else None

    font, align, number = book.font_list[style.font_index], style.alignment, book.format_map.get(style.format_key)
    properties = {
        "num_format": number and number.format_str if style.format_key >= _FIRST_CUSTOM_FORMAT else style.format_key,
        "font_name": font.name,
        "font_size": font.height / _TWIPS_IN_A_POINT,
        "font_color": colour(font.colour_index),
        "bold": font.weight > 500,
        "italic": font.italic,
        "underline": font.underline_type,
        "font_strikeout": font.struck_out,
        "text_h_align": align.hor_align,
        "text_v_align": align.vert_align + 1,
        "text_wrap": align.text_wrapped,
        "indent": align.indent_level,
        "reading_order": align.text_direction,
        "bg_color": style.background.fill_pattern and colour(style.background.pattern_colour_index),
    }
    for side in _SIDES:
        properties[side] = getattr(style.border, f"{side}_line_style")
        properties[f"{side}_color"] = properties[side] and colour(getattr(style.border, f"{side}_colour_index"))
    return {name: value for name, value in properties.items() if value}


def _copy_shape(sheet: Any, copy: Any) -> None:
    from xlsxwriter.exceptions import OverlappingRange

    if sheet.visibility:
        copy.hide()
    if sheet.columns_from_right_to_left:
        copy.right_to_left()
    if sheet.panes_are_frozen:
        copy.freeze_panes(sheet.horz_split_pos, sheet.vert_split_pos)
    for index, column in sheet.colinfo_map.items():
        copy.set_column(index, index, column.width / _UNITS_IN_A_CHARACTER, None, {"hidden": column.hidden})
    for index, row in sheet.rowinfo_map.items():
        if row.hidden or row.height_mismatch:
            copy.set_row(index, row.height / _TWIPS_IN_A_POINT, None, {"hidden": row.hidden})
    for top, bottom, left, right in sheet.merged_cells:
        if (bottom - top) * (right - left) > 1:
            with suppress(OverlappingRange):
                copy.merge_range(top, left, bottom - 1, right - 1, "")


def _copy_ranges(old: Any, new: Any) -> None:
    from xlrd.biffh import XLRDError

    for name in old.name_obj_list:
        if name.name in ("_FilterDatabase", "Print_Area"):
            # xlrd gives no range for a name that stands for several.
            with suppress(XLRDError):
                sheet, top, bottom, left, right = name.area2d(clipped=False)
                copy = new.get_worksheet_by_name(sheet.name)
                (copy.print_area if name.name == "Print_Area" else copy.autofilter)(top, left, bottom - 1, right - 1)


def _copy_cells(sheet: Any, copy: Any, formats: list[Any]) -> None:
    import xlrd

    for row in range(sheet.nrows):
        for column, cell in enumerate(sheet.row(row)):
            value, style = cell.value, formats[cell.xf_index]
            if cell.ctype == xlrd.XL_CELL_ERROR:
                value = xlrd.error_text_from_code.get(value, "")
            elif cell.ctype == xlrd.XL_CELL_BOOLEAN:
                value = bool(value)
            if value and isinstance(value, str):
                write_string(copy, row, column, value, style)
            elif cell.ctype != xlrd.XL_CELL_EMPTY:
                copy.write(row, column, value, style)
