"""When a case is planned, unless it says otherwise."""

from datetime import datetime

NOW = datetime.fromisoformat("2026-10-14T10:00+08:00")  # a Wednesday
