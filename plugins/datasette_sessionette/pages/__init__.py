"""Our own pages. Each reads its parameters, calls the library and fills a template."""
