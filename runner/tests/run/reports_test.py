"""Each report is read back by the kind of program that it is for."""

import json
import subprocess
import unittest
import xml.etree.ElementTree as xml

import yaml
from workspace import Workspace

AWKWARD_NAME = 'a # TODO <b> & "c", 5%: \\'


class Reports(Workspace):
    def setUp(self):
        super().setUp()
        self.write("t/1.yaml", "{name: same, points: 0.1, args: [ok], stdout: ok}")
        self.write("t/2.yaml", "{name: same, points: 0.2, args: [ok], stdout: ok}")
        awkward = {"name": AWKWARD_NAME, "args": [r"\340\033[31m\f\0]]>\n::error::x"], "stdout": "ok"}
        self.write("t/3,x.yaml", json.dumps(awkward))
        self.write("t/4.yaml", "{graded: false, stdout: ok}")

    def run_with(self, *flags):
        return self.rehearse("run", "t", *flags, "--", "printf")

    def test_json(self):
        result = self.run_with("--report", "json")
        report = json.loads(result.stdout)
        self.assertEqual(result.returncode, 1)
        self.assertEqual((report["version"], report["score"], report["max_score"]), (1, 0.3, 1.3))
        failed = report["cases"][2]
        self.assertIn(r"\xE0\x1B[31m", failed.pop("message"))
        self.assertEqual(
            failed,
            {"name": AWKWARD_NAME, "file": "t/3,x.yaml", "verdict": "wrong-output", "turn": 1,
             "line": 1, "step": 1, "score": 0, "max_score": 1, "hidden": False},
        )

    def test_junit(self):
        root = xml.fromstring(self.run_with("--report", "junit").stdout)
        tests = root.findall("testsuite/testcase")
        self.assertEqual([t.get("name") for t in tests], ["same", "same (2)", AWKWARD_NAME, "4"])
        self.assertEqual([[c.tag for c in t] for t in tests], [[], [], ["failure"], ["skipped"]])
        self.assertIn(r"\xE0\x1B[31m", tests[2][0].text)
        self.assertEqual((root.get("tests"), root.get("failures")), ("4", "1"))

    def test_tap(self):
        text = self.run_with("--report", "tap").stdout
        prove = subprocess.run(
            ["prove", "--exec", "cat", self.write("report.tap", text.encode())],
            cwd=self.folder, capture_output=True, text=True,
        )
        self.assertIn("Failed test:  3\n", prove.stdout)
        self.assertNotIn("Parse errors", prove.stdout)
        diagnostics = yaml.safe_load(text[text.index("  ---") + 5 : text.index("  ...")])
        self.assertIn(r"\xE0\x1B[31m", diagnostics["message"])

    def test_github(self):
        error, notice = self.run_with("--report", "github").stdout.splitlines()
        title = 'a # TODO <b> & "c"%2C 5%25%3A \\'
        self.assertTrue(error.startswith(f"::error file=t/3%2Cx.yaml,line=1,title={title}::"), error)
        self.assertIn("%0A", error)
        self.assertEqual(notice, "::notice title=rehearse::2 of 3 cases passed.")

    def test_files_are_written_beside_the_terminal_report(self):
        result = self.run_with("--report", "json=a.json", "--report", "junit=b.xml")
        self.assertIn("2 passed, 1 failed, 1 skipped. Score: 0.3 of 1.3.", result.stdout)
        self.assertNotIn("\x1b", result.stdout)
        self.assertEqual(len(json.loads(self.read("a.json"))["cases"]), 4)
        self.assertEqual(xml.fromstring(self.read("b.xml")).get("tests"), "4")

    def test_a_terminal_gets_progress_and_colour_unless_no_color_is_set(self):
        arguments = ("run", "t", "--", "printf")
        shown = self.on_terminal(*arguments)
        self.assertIn("0 of 4 cases done", shown)
        self.assertIn("\x1b[32mpass", shown)
        self.assertNotRegex(self.on_terminal(*arguments, NO_COLOR="1"), "\x1b\\[[0-9;]*m")


if __name__ == "__main__":
    unittest.main()
