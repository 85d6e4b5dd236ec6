"""The reports for Gradescope, Ed and Autolab: an approved output each, and each platform's traps."""

import json
import re
import unittest
from pathlib import Path

from grading import Grading, case

APPROVED = Path(__file__).parent / "approved"


def as_autolab_reads(line):
    return json.loads(re.sub(r"([a-zA-Z0-9]+):", r'"\1":', line))


class Platforms(Grading):
    def setUp(self):
        super().setUp()
        self.write("suite/small.yaml", case(2, "name: 'Q1: small'"))
        self.write("suite/ten.yaml", case(10, "name: 'Q1: small'\npoints: 0.5"))
        self.write("suite/open.yaml", case(0, "graded: false"))
        self.write("work/main.py", """print("Twice is", {"2": 4}.get(input("Number? "), "<b>"))""")

    def output(self, name):
        return self.rehearse("run", "suite", "--submission", "work", "--report", name).stdout

    def test_the_approved_outputs(self):
        for file in ("gradescope.json", "ed.json", "autolab.txt"):
            with self.subTest(file):
                self.assertEqual(self.output(Path(file).stem), (APPROVED / file).read_text())

    def test_gradescope_is_told_that_output_is_text_and_what_is_hidden(self):
        report = json.loads(self.output("gradescope"))
        self.assertEqual((report["score"], report["output_format"]), (1, "text"))
        self.assertEqual(
            [(t["status"], t["score"], t["max_score"], t["visibility"]) for t in report["tests"]],
            [("passed", 1, 1, "visible"), ("failed", 0, 0.5, "visible"), ("failed", 0, 2, "hidden")],
        )

    def test_autolab_can_still_parse_after_it_has_quoted_words_before_colons(self):
        feedback, scores = map(as_autolab_reads, self.output("autolab").splitlines())
        self.assertEqual(scores, {"scores": {"Correctness": 1}})
        self.assertEqual(list(feedback["Cases"]), ["Q1: small", "Q1: small (2)", "Hidden case 1"])

    def test_ed_and_autolab_tell_nothing_of_a_hidden_case(self):
        for name in ("ed", "autolab"):
            self.assertNotRegex(self.output(name), "4321|8642|Big numbers|unseen")

    def test_a_penalty_counts_and_takes_no_score_below_zero(self):
        self.write("suite/suite.yaml", "submission: {forbid: [{code: get, penalty: 5}]}")
        self.assertEqual(json.loads(self.output("gradescope"))["score"], 0)
        self.assertEqual([t["score"] for t in json.loads(self.output("ed"))["testcases"]], [1, 0, 0, -1])

    def test_a_fault_of_ours_is_told_as_one(self):
        self.write("suite/suite.yaml", "submission: {run: no-such-runtime main.py}")
        self.assertIn("not your mark", json.loads(self.output("gradescope"))["output"])
        self.assertEqual({t["ok"] for t in json.loads(self.output("ed"))["testcases"]}, {False})
        self.assertIn("not your mark", self.output("autolab"))

    def test_any_bytes_in_many_cases_give_a_valid_report_that_autolab_keeps_whole(self):
        for number in range(300):
            self.write(f"many/{number}.yaml", "stdout: ok")
        flood = r"\340\033[31m\0a:" * 300
        for name in ("gradescope", "ed", "autolab"):
            text = self.rehearse("run", "many", "--report", name, "--", "printf", flood).stdout
            self.assertLess(len(text.encode()), 512_000)
            self.assertIn(r"\\xE0\\x1B[31m", text)
            read = as_autolab_reads(text.splitlines()[0]) if name == "autolab" else json.loads(text)
            self.assertEqual(len(read.get("tests") or read.get("testcases") or read["Cases"]), 300)


if __name__ == "__main__":
    unittest.main()
