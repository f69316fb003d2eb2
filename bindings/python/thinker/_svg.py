"""SVG elements, and histograms made of them. All text passes through `text`, which escapes it."""

from collections.abc import Iterable, Sequence
from html import escape

INK = "#24292f"
PAPER = "#ffffff"
CRIMSON = "#8c102e"

# The width of an average character, as a share of the font size. It errs on the wide side.
CHARACTER = 0.62

_MARGIN = 16
_CAPTION = 28
_TALLEST = 110
_CHART = _CAPTION + _TALLEST + 52
_WIDEST_ROW = 720


def printable(label: object) -> str:
    """A label without the characters that would break XML or steer a terminal."""
    return "".join(c if c.isprintable() else "\N{REPLACEMENT CHARACTER}" for c in str(label))


def text(x: float, y: float, label: object, size: float, fill: str, anchor: str = "middle") -> str:
    """A line of text whose middle is at the height `y`."""
    return (
        f'<text x="{x:g}" y="{y + 0.35 * size:g}" font-size="{size:g}" fill="{fill}" '
        f'text-anchor="{anchor}">{escape(printable(label))}</text>'
    )


def rectangle(x: float, y: float, width: float, height: float, fill: str, corner: float = 0) -> str:
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{corner:g}" '
        f'fill="{fill}"/>'
    )


def circle(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{fill}"/>'


def picture(width: float, height: float, elements: Iterable[str]) -> str:
    """A whole document. It has its own background, so that it reads in a dark notebook too."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}" '
        f'viewBox="0 0 {width:g} {height:g}" font-family="sans-serif" role="img">'
        f"{rectangle(0, 0, width, height, PAPER, 8)}{''.join(elements)}</svg>"
    )


def histograms(charts: Sequence[tuple[str, Sequence[int]]]) -> str:
    """Captioned histograms, one under another, with shares of games on one scale."""
    columns = max(len(games) for _, games in charts)
    tallest = max(max(games) / sum(games) for _, games in charts)
    digits = max(len(str(max(games))) for _, games in charts)
    roomy = max(52, 11 * CHARACTER * digits + 6)
    step = min(roomy, _WIDEST_ROW / columns)
    numbered = 1 + int(24 // step)

    elements = []
    for index, (caption, games) in enumerate(charts):
        top = _MARGIN + index * _CHART
        floor, scale = top + _CAPTION + 12 + _TALLEST, _TALLEST / tallest / sum(games)
        elements.append(text(_MARGIN, top + 8, caption, 13, INK, "start"))
        elements.append(rectangle(_MARGIN, floor, columns * step, 1, "#8c959f"))
        for guesses, count in enumerate(games, 1):
            x = _MARGIN + (guesses - 0.5) * step
            height = max(count * scale, 1) if count else 0
            elements.append(rectangle(x - 0.4 * step, floor - height, 0.8 * step, height, CRIMSON))
            if step == roomy:
                elements.append(text(x, floor - height - 8, count, 11, INK))
        for guesses in range(1, columns + 1, numbered):
            elements.append(text(_MARGIN + (guesses - 0.5) * step, floor + 12, guesses, 12, INK))

    height = _MARGIN + len(charts) * _CHART
    elements.append(text(_MARGIN + columns * step / 2, height - 10, "guesses", 12, "#57606a"))
    captions = max(len(caption) for caption, _ in charts) * 13 * CHARACTER
    return picture(2 * _MARGIN + max(columns * step, captions), height + 6, elements)
