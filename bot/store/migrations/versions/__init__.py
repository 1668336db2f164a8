"""This file makes the folder a package, so that the import contracts check the revisions."""
