"""Lists the product's interface, one promise to a line, by using it as its users do.

These modules also run against earlier releases, so they rely on nothing that is private.
"""
