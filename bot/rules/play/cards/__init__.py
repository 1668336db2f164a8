"""Defines Adventure cards and Spells, reads their typed names, and moves them between players and spaces."""
