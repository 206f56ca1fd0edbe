"""Charts of rows, laid out in percentages so that they fit any width."""
