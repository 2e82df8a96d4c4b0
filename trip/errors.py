"""A caller's mistake is raised. A traveller's mistake is never raised: it comes back as a Reply."""


class TripwrightError(Exception):
    """The base of every error that Tripwright raises on purpose."""


class SettingsError(TripwrightError):
    """A setting has a value that cannot be used."""


class UsageError(TripwrightError):
    """An argument has a value that cannot be used."""


class UnknownThreadError(TripwrightError):
    """The thread does not exist or is another user's. The two look alike, so ids cannot be probed."""


class StorageError(TripwrightError):
    """The database cannot be read or written."""


class LibraryError(TripwrightError):
    """A guide file does not match the schema."""


class FileError(TripwrightError):
    """A file that a user brought cannot be read. The message names the cause."""


class UnknownTurnError(TripwrightError):
    """The turn does not exist or is another user's."""


class CancelledTurnError(TripwrightError):
    """The turn was cancelled, or another worker has finished it, so its answer is not saved."""


class BusyError(TripwrightError):
    """A user has too many unfinished turns."""


class UnknownOrderError(TripwrightError):
    """The proposal or the order does not exist, or is another user's."""


class LiveOrderError(TripwrightError):
    """What was to be forgotten holds the record of an order that may still stand."""
