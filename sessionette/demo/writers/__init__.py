"""One module per format. Each has `files(session)`, giving paths in its store and their bytes."""
