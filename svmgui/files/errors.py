"""The one way in which reading and exporting fail."""


class FileError(Exception):
    """Something cannot be read or written truthfully. The message, translated, says why.

    `option` is the command-line flag that settles it, if one does.
    """

    def __init__(self, reason: str, option: str = "") -> None:
        super().__init__(reason)
        self.option = option
