"""Chooses the figure that suits the options, and says in its caption what it holds."""

from collections.abc import Sequence
from typing import Any

from datasette_sessionette.plots import axes, figures, values
from datasette_sessionette.plots.figures import Dot, Figure, Point
from datasette_sessionette.plots.options import Options
from sessionette import SessionetteError
from sessionette.formatting import one_line, plural

MOST_DOTS = 5_000
_MOST_BINS = 60
_MOST_NAMED_ROWS = 15

Rows = Sequence[Sequence[Any]]  # each holds the cells of `Options.columns`


def figure(options: Options, rows: Rows) -> Figure:
    """Lay out the rows. Bars and lines combine those that fall in the same place."""
    is_amount = {"x": options.x_type == "quantitative", "y": options.y_type == "quantitative"}
    counts = not (options.x_column and options.y_column)
    if not counts and (options.mark == "circle" or not any(is_amount.values())):
        return _scatter(options, rows)
    if not is_amount["y"] or not options.x_column:
        mark, x, x_type, y, y_type, color, size = options
        options = Options(mark, y, y_type, x, x_type, color, size)
        return _combined(options, [(row[1], row[0], *row[2:]) for row in rows], is_sideways=True)
    return _combined(options, rows, is_sideways=False)


def _combined(options: Options, rows: Rows, is_sideways: bool) -> Figure:
    """Lay out the amounts in `y` for each value of `x`."""
    measure, read = values.Measure(options.y_column), values.READERS[options.x_type]
    points = [
        Point(at, amount, values.label(series) if options.color_column else "")
        for x, y, series, _ in rows
        if (at := read(x)) is not None
        and (amount := values.number(y) if options.y_column else 1) is not None
    ]
    coverage = _coverage(len(points), len(rows), options)
    places, by = {point.at for point in points}, options.x_column
    if options.x_type == "ordinal" and _is_ranking(places, options.mark, is_sideways):
        result = figures.ranking(points, measure)
    else:
        slots = _slots(places, options.x_type)
        result = (figures.lines if options.mark == "line" else figures.columns)(
            points, measure, slots
        )
        if slots.start:
            by = f"local {slots.unit}" + ("" if by == slots.unit else f" of {by}")
    what = options.y_column or "Rows"
    if options.y_column and result.is_combined:
        what = f"{'Mean' if measure.is_rate else 'Sum'} of {what}"
    result.caption = f"{what} by {by}, {coverage}"
    return result


def _is_ranking(labels: set[str], mark: str, is_sideways: bool) -> bool:
    """Tell whether to order labels by size. `09` and `1 Mon` have an order already."""
    if len(labels) > axes.MOST_SLOTS:
        return True
    is_ordered = all(label[0].isdigit() for label in labels - {values.label(None)})
    return mark != "line" and (is_sideways or not is_ordered)


def _slots(places: set[Any], kind: str) -> axes.Slots:
    if kind == "temporal":
        return axes.time_slots(places)
    if kind == "ordinal":
        return axes.label_slots(places)
    return axes.number_slots(places, _MOST_BINS if kind.endswith("-bin") else axes.MOST_SLOTS)


def _scatter(options: Options, rows: Rows) -> Figure:
    read_x, read_y = values.READERS[options.x_type], values.READERS[options.y_type]
    dots = []
    for row in rows[:MOST_DOTS]:
        x, y, series = read_x(row[0]), read_y(row[1]), values.label(row[2])
        if x is not None and y is not None:
            cells = zip(options.columns, (x, y, series, row[3]), strict=True)
            tooltip = ", ".join(f"{name}: {_cell_text(name, cell)}" for name, cell in cells if name)
            series = series if options.color_column else ""
            dots.append(Dot(x, y, series, values.number(row[3]), tooltip))
    coverage = _coverage(len(dots), len(rows[:MOST_DOTS]), options)
    if len(rows) > MOST_DOTS:
        coverage = (
            f"from only the first {MOST_DOTS:,} of {len(rows):,} rows: this chart is partial."
        )
    across = _scale({dot.x for dot in dots}, options.x_column, options.x_type, 7)
    up = _scale({dot.y for dot in dots}, options.y_column, options.y_type, _MOST_NAMED_ROWS)
    if options.y_type == "ordinal":  # labels read downwards
        place, ticks = up
        up = axes.Scale(lambda y: 100 - place(y), [axes.Tick(100 - at, text) for at, text in ticks])
    result = figures.scatter(dots, across, up)
    sized = options.size_column and f", sized by {options.size_column}"
    result.caption = f"{options.y_column} against {options.x_column}{sized}, {coverage}"
    return result


def _scale(places: set[Any], column: str, kind: str, most_ticks: int) -> axes.Scale:
    if kind.startswith("quantitative"):
        return axes.amount_scale(places, values.Measure(column))
    return _slots(places, kind).scale(most_ticks)


def _cell_text(column: str, cell: Any) -> str:
    if isinstance(cell, int | float):
        return values.Measure(column).text(cell)
    return one_line(values.label(cell), 200)


def _coverage(drawn: int, total: int, options: Options) -> str:
    """Say how many rows a chart holds. Raise if it would hold none."""
    needs = " and ".join(
        f"{'a date' if kind == 'temporal' else 'a number'} in {column}"
        for column, kind in (options[1:3], options[3:5])
        if column and kind != "ordinal"
    )
    if not drawn:
        raise SessionetteError(f"No row has {needs}." if total else "There are no rows to chart.")
    if drawn < total:
        return f"from the {drawn:,} of {total:,} rows that have {needs}."
    return f"from {'all ' * (total > 1)}{plural(total, 'row')}."
