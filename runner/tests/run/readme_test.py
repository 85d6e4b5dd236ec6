"""The README's example gives the output that it shows."""

import re
import subprocess
import unittest

from workspace import BIN, PROJECT, Workspace


class Readme(Workspace):
    def test_the_failure_message_is_real(self):
        readme = (PROJECT / "README.md").read_text()
        for block, name in re.findall(r"```\w+\n(# (greet\.\w+)\n.*?)```", readme, re.S):
            self.write(name, block)
        [(command, shown)] = re.findall(r"```console\n\$ ([^\n]*greet[^\n]*)\n(.*?)```", readme, re.S)
        (self.folder / "build").symlink_to(BIN.parent)
        result = subprocess.run(command, shell=True, cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(result.stdout, shown)


if __name__ == "__main__":
    unittest.main()
