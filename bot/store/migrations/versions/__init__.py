"""This file makes the folder a package, so that import-linter checks the revisions too."""
