"""Keeps an archive's costs in step with the configuration's prices and the installed list."""

import os
import sqlite3

from sessionette.config import Config
from sessionette.config import load as load_config
from sessionette_ingest.archive import pricing
from sessionette_ingest.archive.pricing import Configured


def are_outdated(connection: sqlite3.Connection, config: Config) -> bool:
    """Tell whether the archive has yet to take in a change of settings or a new price list."""
    is_reconfigured = latest(connection, config) != pricing.configured(connection)
    return is_reconfigured or pricing.has_new_list(connection)


def update(connection: sqlite3.Connection, config: Config) -> None:
    """Price again the requests that a change of settings or a new list affects, if any."""
    if are_outdated(connection, config):
        from sessionette_ingest.archive import housekeeping  # slow to import

        housekeeping.update_prices(connection, latest(connection, config))


def renew(connection: sqlite3.Connection) -> None:
    """Price every request again, and forget the prices of configuration files that are gone."""
    from sessionette_ingest.archive import housekeeping

    prices = latest(connection, load_config())
    housekeeping.reprice(connection, {f: prices[f] for f in prices if os.path.exists(f)})


def latest(connection: sqlite3.Connection, config: Config) -> Configured:
    """Return the prices that the archive remembers, with the configuration's for its own file.

    An agent may start `sessionette mcp` without the variables that lead to the configuration.
    """
    prices = pricing.configured(connection)
    if config.file and prices.get(config.file, {}) != config.prices:
        prices.pop(config.file, None)  # the file that changed last comes last, and so counts
        if config.prices:
            prices[config.file] = config.prices
    return prices
