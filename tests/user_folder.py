"""Keeps tests and benchmarks away from the token that a developer has saved."""


def user_folder_in(folder):
    """The variables that move platformdirs' data folder on Linux, macOS and Windows."""
    return dict.fromkeys(("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"), str(folder))
