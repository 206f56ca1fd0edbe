"""Datasette hooks for Sessionette archives. In a Datasette that serves none, they do nothing."""

from datasette_sessionette.archives import prepare_connection
from datasette_sessionette.cells import render_cell
from datasette_sessionette.credentials import register_token_handler
from datasette_sessionette.exceptions import handle_exception
from datasette_sessionette.facets import register_facet_classes
from datasette_sessionette.middleware import asgi_wrapper
from datasette_sessionette.plots.renderer import extra_js_urls, register_output_renderer
from datasette_sessionette.routes import register_routes
from datasette_sessionette.startup import startup
from datasette_sessionette.table_filters import filters_from_request
from datasette_sessionette.theme import (
    extra_template_vars,
    jinja2_environment_from_request,
    menu_links,
)

__all__ = [
    "asgi_wrapper",
    "extra_js_urls",
    "extra_template_vars",
    "filters_from_request",
    "handle_exception",
    "jinja2_environment_from_request",
    "menu_links",
    "prepare_connection",
    "register_facet_classes",
    "register_output_renderer",
    "register_routes",
    "register_token_handler",
    "render_cell",
    "startup",
]
