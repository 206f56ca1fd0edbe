"""Finds what costs money and what keeps going wrong. `finders.py` lists what is looked for."""
