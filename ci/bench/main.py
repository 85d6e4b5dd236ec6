"""Runs the parts of the benchmark that are named, or all."""

import sys
import tempfile
from pathlib import Path

import turns

PARTS = {"turns": turns.benchmark}


def main() -> None:
    names = sys.argv[1:] or list(PARTS)
    if not set(names) <= set(PARTS):
        raise SystemExit(f"usage: ci/benchmark [{'|'.join(PARTS)}]...")
    for name in names:
        with tempfile.TemporaryDirectory(prefix="rehearse-benchmark-") as folder:
            PARTS[name](Path(folder))


if __name__ == "__main__":
    main()
