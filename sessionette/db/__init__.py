"""Read-only SQL on an archive: connections, filters, canned queries and their macros."""
