"""Ways to write rows and text, in each of which transcript text stays text."""
