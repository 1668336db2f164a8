"""Searches the bytes of every file in a data folder, so that the write-ahead log, free pages and backups all count."""


def traces_in(folder, *, names=(), ids=()):
    """SQLite stores an id as digits in JSON, and as eight bytes in a column of its own."""
    wanted = [name.encode() for name in names]
    wanted += [form for id_ in ids for form in (str(id_).encode(), id_.to_bytes(8, "big"))]
    files = {file.name: file.read_bytes() for file in folder.rglob("*") if file.is_file()}
    return [(name, trace) for name, content in files.items() for trace in wanted if trace in content]
