"""The guide to files and drivers prints what it says."""

import os
import re
import subprocess
import unittest

from workspace import BIN, PROJECT, Workspace

GUIDE = (PROJECT / "docs" / "saving-and-drivers.md").read_text()


class Guide(Workspace):
    def test_each_command_prints_what_is_shown(self):
        for text, name in re.findall(r"^```\w+\n((?:#|//) (\S+)\n.*?)^```", GUIDE, re.M | re.S):
            self.write(name, text.encode())
        sessions = re.findall(r"^```console\n((?:\$ [^\n]*\n)+)(.*?)^```", GUIDE, re.M | re.S)
        self.assertEqual(len(sessions), 3)
        environment = {**os.environ, "PATH": f"{BIN}:{os.environ['PATH']}"}
        for commands, shown in sessions:
            script = re.sub(r"^\$ ", "", commands, flags=re.M)
            run = subprocess.run(script, shell=True, cwd=self.folder, env=environment, capture_output=True, text=True)
            undated = re.sub(r"--clock \d{4}-\d\d-\d\d", "--clock 2026-03-01", run.stdout + run.stderr)
            self.assertEqual(undated, shown)


if __name__ == "__main__":
    unittest.main()
