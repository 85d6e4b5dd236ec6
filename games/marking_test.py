"""Marks one sample submission with each of its switches.

Every wrong- switch must lose marks; the plain program and every habit- switch must lose none.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from samples import Marks, Sample

# The most that the wording of one message may cost.
WORDING_SHARE = 0.1

# Cases that must not pass merely because what they are about never came up.
MUST_FAIL = {
    "wrong-swapped-and-never-won": {"win", "win-first-round", "win-tenth-round"},
    "wrong-no-distance": {"distance-close", "distance-middling", "distance-far"},
}


def complaint(switch: str, marks: Marks) -> str | None:
    if not switch.startswith("wrong-"):
        return "a correct program loses marks" if marks.failed or marks.slips else None
    if marks.share_lost == 0:
        return "the mistake costs nothing"
    if switch.startswith("wrong-text-") and marks.share_lost > WORDING_SHARE:
        return "a slip in the wording costs too much"
    if passed := MUST_FAIL.get(switch, set()) - set(marks.failed):
        return f"it passes {', '.join(sorted(passed))}"
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rehearse", help="the built command")
    parser.add_argument("game", choices=["pacman", "treasure"])
    parser.add_argument("language", choices=["c", "java", "python"])
    parser.add_argument("switches", nargs="*", help="default: none, then each in turn")
    options = parser.parse_args()

    complaints = []
    with tempfile.TemporaryDirectory() as scratch:
        sample = Sample(options.rehearse, options.game, options.language, Path(scratch))
        known = ["none", *sample.switches]
        if len(known) == 1 or not set(options.switches) <= set(known):
            parser.error(f"the sample's switches are: {', '.join(known)}")
        for switch in options.switches or known:
            marks = sample.mark(switch)
            print(f"{switch:38}", marks, flush=True)
            if text := complaint(switch, marks):
                complaints.append(f"FAILED {switch}: {text}")
    print(*complaints, sep="\n")
    return 1 if complaints else 0


if __name__ == "__main__":
    sys.exit(main())
