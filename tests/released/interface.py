"""Each door of the product, with the function that lists what it offers."""

from released import commands, python_api, routes, settings, tables, tools

DOORS = {
    "commands": commands.lines,
    "routes": routes.lines,
    "tables": tables.lines,
    "settings": settings.lines,
    "tools": tools.lines,
    "python": python_api.lines,
}
