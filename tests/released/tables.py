"""What `query` reads: the tables and the canned queries."""

import re

from released import answers

PUBLIC_TABLES = """
    select name from sqlite_master where type in ('table', 'view')
    and name not glob '_*' and name not glob 'sqlite_*' and name not glob '*_fts_*'
"""


def lines(app):
    for name in names(app):
        yield f"table {name}"
        yield from answers.csv_columns(f"table {name}", _csv(app, f"select * from {name}"))
    for name in canned_names(app):
        yield f"query {name}"
        yield from answers.csv_columns(f"query {name}", _csv(app, name))
        refusal = app.run("query", name, "-p", "unheard_of", "1", code=None).stderr
        for parameter in re.findall(r"\w+", refusal.rpartition("takes")[2]):
            yield f"query {name}: parameter {parameter}"


def names(app):
    return [row["name"] for row in app.json("query", PUBLIC_TABLES)]


def canned_names(app):
    return [row["name"] for row in app.json("query")]


def _csv(app, name):
    return app.run("query", name, "--format", "csv", "--no-sync").stdout
