"""`user_path.py add|remove FOLDER` edits the user's PATH, which NSIS would cut at 1,024 letters."""

import sys

if sys.platform == "win32":
    import winreg

    verb, folder = sys.argv[1:]
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
        try:
            path, kind = winreg.QueryValueEx(key, "Path")
        except FileNotFoundError:
            path, kind = "", winreg.REG_EXPAND_SZ
        others = [one for one in path.split(";") if one.lower() != folder.lower()] if path else []
        winreg.SetValueEx(key, "Path", 0, kind, ";".join(others + [folder] * (verb == "add")))
