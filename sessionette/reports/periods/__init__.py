"""The work of a day, a week or any other period, by project."""
