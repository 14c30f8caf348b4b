"""Running a command for its cost."""

import os
import subprocess
from typing import NamedTuple


class Run(NamedTuple):
    seconds: float
    """Processor time, which other work on the machine disturbs less than it does the clock."""
    last_line: str


def run(command: list[str]) -> Run:
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise SystemExit(f"{' '.join(command)} failed")
    return Run(usage.ru_utime + usage.ru_stime, output.splitlines()[-1])
