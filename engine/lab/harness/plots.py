"""Line plots for the documentation, as SVG that reads on light and dark pages alike."""

from collections.abc import Collection, Mapping, Sequence
from html import escape
from itertools import cycle
from math import ceil, floor, log10

Range = tuple[float, float]

_WIDTH, _HEIGHT = 640, 420
_LEFT, _RIGHT, _TOP, _BOTTOM = 70, 615, 70, 365
_INK = "#777f88"
_COLOURS = ("#2f81f7", "#d9730d", "#2da44e", "#bf4fc9", "#e5534b")


def line_plot(
    series: Mapping[str, Sequence[tuple[float, float]]],
    *,
    title: str,
    x_label: str,
    y_label: str,
    x_range: Range | None = None,
    y_range: Range | None = None,
    dashed: Collection[str] = (),
) -> str:
    """Draw named series of (x, y) points. Those in `dashed` are grey reference lines; short ones show their points."""
    xs, ys = zip(*(point for points in series.values() for point in points), strict=True)
    across, up = x_range or _extent(xs), y_range or _extent(ys)

    def place(x: float, y: float) -> tuple[float, float]:
        return _scale(x, across, (_LEFT, _RIGHT)), _scale(y, up, (_BOTTOM, _TOP))

    grid = f'stroke="{_INK}" stroke-opacity="0.25"'
    shapes = [
        _text(_LEFT, 24, title, "start", 'font-size="16" font-weight="bold"'),
        _text((_LEFT + _RIGHT) / 2, _HEIGHT - 12, x_label, "middle"),
        _text(-(_TOP + _BOTTOM) / 2, 18, y_label, "middle", 'transform="rotate(-90)"'),
    ]
    for tick in _ticks(across):
        x, _ = place(tick, 0)
        shapes += [_line([(x, _TOP), (x, _BOTTOM)], grid), _text(x, _BOTTOM + 20, f"{tick:,g}", "middle")]
    for tick in _ticks(up):
        _, y = place(0, tick)
        shapes += [_line([(_LEFT, y), (_RIGHT, y)], grid), _text(_LEFT - 8, y + 4, f"{tick:,g}", "end")]
    colours, key = cycle(_COLOURS), float(_LEFT)
    for name, points in series.items():
        colour = _INK if name in dashed else next(colours)
        pen = f'stroke="{colour}" stroke-width="2"' + (' stroke-dasharray="6 4"' if name in dashed else "")
        placed = [place(*point) for point in points]
        shapes += [_line(placed, pen), _line([(key, 48), (key + 20, 48)], pen), _text(key + 26, 52, name, "start")]
        if name not in dashed and len(placed) <= 25:
            shapes += [f'<circle cx="{x}" cy="{y}" r="3" fill="{colour}"/>' for x, y in placed]
        key += 44 + 7 * len(name)
    frame = f'viewBox="0 0 {_WIDTH} {_HEIGHT}" width="{_WIDTH}" font-family="sans-serif" font-size="13" fill="{_INK}"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" role="img" {frame}><title>{escape(title)}</title>'
    return "\n".join([opening, *shapes, "</svg>\n"])


def _extent(values: Sequence[float]) -> Range:
    low, high = min(values), max(values)
    return (low, high) if low < high else (low - 1, high + 1)


def _scale(value: float, source: Range, target: Range) -> float:
    return round(target[0] + (value - source[0]) / (source[1] - source[0]) * (target[1] - target[0]), 1)


def _ticks(extent: Range) -> list[float]:
    """At most nine round values."""
    least = (extent[1] - extent[0]) / 8
    power = 10.0 ** floor(log10(least))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)
    return [index * step for index in range(ceil(extent[0] / step - 1e-9), floor(extent[1] / step + 1e-9) + 1)]


def _line(points: Sequence[tuple[float, float]], pen: str) -> str:
    path = " ".join(f"{x},{y}" for x, y in points)
    return f'<polyline points="{path}" fill="none" {pen}/>'


def _text(x: float, y: float, words: str, anchor: str, style: str = "") -> str:
    return f'<text x="{x:g}" y="{y:g}" text-anchor="{anchor}" {style}>{escape(words)}</text>'
