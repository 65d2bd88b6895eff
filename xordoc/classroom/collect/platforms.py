"""What a platform records in the path of a file that was uploaded to it."""

import re
from pathlib import Path
from typing import NamedTuple

from xordoc.classroom.lists.students import tidy

PATTERNS = {
    # Luz ONeill_5_assignsubmission_file/a.csv
    "moodle": r"(?P<name>.+?)_(?P<account>\d+)_assignsubmission_[a-z]+",
    # gilana_LATE_9001_555001_a.csv
    "canvas": r"(?P<name>(?:[^\W\d_A-Z]|-)+)(_LATE|_late)?_(?P<account>[1-9]\d+)_[1-9]\d{3,}_",
    # 5502-88123 - Ana Gil - Sep 5, 2026 1035 PM/a.csv
    "brightspace": r"(?P<account>\d+)-\d+ - (?P<name>.+?) - (?P<time>.*?\d{4}.*?)( - |$)",
}
CLOCK = re.compile(r"\b(\d{1,2})[:_]?(\d\d)(?=\s*[AP]M$|$)")


class Upload(NamedTuple):
    """Who handed a file in, whatever the file says."""

    platform: str
    name: str
    account: str  # the platform's own number for them
    time: str
    prefix: str  # Moodle gives a file back to them if its name starts with this

    @property
    def uploader(self) -> tuple[str, str]:
        """Two platforms may use one number for different people."""
        return self.platform, self.account


def upload_of(file: Path) -> Upload | None:
    """By the outermost part of the path that a platform wrote, since the student names the rest.

    >>> upload_of(Path("all/Ana Gil_57_assignsubmission_file_/Bo_1_assignsubmission_file.csv")).name
    'Ana Gil'
    >>> upload_of(Path("5502-88123 - Ana Gil - Sep 5, 2026 1035 PM - a.csv"))[1:4]
    ('Ana Gil', '5502', 'Sep 5, 2026 10:35 PM')
    """
    for part in file.parts:
        for platform, pattern in PATTERNS.items():
            if match := re.match(pattern, part):
                time = CLOCK.sub(r"\1:\2", match.groupdict().get("time", ""))
                prefix = match[0] if platform == "moodle" else ""
                return Upload(platform, tidy(match["name"]), match["account"], time, prefix)
    return None
