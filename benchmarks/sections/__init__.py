"""Each module measures one subject, in `measure(bench, scratch)`."""
