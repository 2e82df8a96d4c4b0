"""What `tripwright watch` prints."""

import shlex
import sys

from ..trip.watch import WatchReport


def show_report(report: WatchReport) -> None:
    """Nothing, when there is no news: cron mails whatever is printed."""
    for trip in report.trips:
        if trip.findings:
            owner = ["--user", trip.user_id] if trip.user_id else []
            accept = shlex.join(["tripwright", "plan", "accept", "--thread", trip.thread_id, *owner])
            print(f"# {trip.thread_id}\n\n{trip.text}\n\n    {accept}\n")
        for trouble in filter(None, (trip.error, *trip.unchecked)):
            print(f"tripwright: thread {trip.thread_id}: {trouble}", file=sys.stderr)
