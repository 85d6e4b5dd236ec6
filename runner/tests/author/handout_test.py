"""`rehearse export student`."""

import unittest

from grading import PYTHON, Grading
from workspace import PROJECT

AGAINST = "against: reference\nturns: [send: 7]\n"


class Handout(Grading):
    def export(self, *flags, suite="suite", status=0):
        result = self.rehearse("export", "student", suite, "--out", "handout", *flags)
        self.assertEqual(result.returncode, status, result.stderr)
        return result.stdout + result.stderr

    def files(self):
        root = self.folder / "handout"
        return sorted(str(file.relative_to(root)) for file in root.rglob("*") if file.is_file())

    def verdicts_by(self, suite, submission):
        cases = self.report(suite, (), "--submission", submission)
        return [(c["name"], c["verdict"], c["score"], c["line"]) for c in cases if not c["hidden"]]

    def test_the_shipped_suites_give_the_graders_verdicts_without_their_hidden_cases(self):
        suite = str(PROJECT / "transcripts/treasure")
        source = (PROJECT / "games/treasure/submissions/python/treasure.py").read_text()
        self.write("work/main.py", source.replace("= previous\"", "= last\"").replace("Round {", "Round {-1 + "))
        said = self.export(suite=suite)
        self.assertRegex(said, "(?s)These need the reference.*visible/advice.yaml")
        self.assertEqual([file for file in self.files() if "hidden" in file], [])
        verdicts = self.verdicts_by("handout", "work")
        self.assertLessEqual({"wrong-output", "slip"}, {verdict[1] for verdict in verdicts})
        self.assertEqual(verdicts, self.verdicts_by(suite, "work"))

    def test_only_what_the_visible_cases_need_is_copied(self):
        self.write("suite.yaml", "accept: [[Twice, Double]]\nsubmission: {overlay: scaffold}")
        self.write("scaffold/given.py", "factor = 2")
        self.write("suite/unseen.yaml~", self.read("suite/unseen.yaml"))
        self.write("suite/notes.txt", "4321")
        self.write("work/main.py", "import given\n" + PYTHON.replace("Twice", "Double"))
        self.write("scaffold/data.yaml", "not: a case")
        self.assertIn("rehearse run handout/suite --submission", self.export())
        self.assertEqual(self.files(), ["scaffold/data.yaml", "scaffold/given.py", "suite.yaml", "suite/small.yaml"])
        (self.folder / "suite.yaml").unlink()
        self.assertEqual(self.verdicts_by("handout/suite", "work"), [("small", "pass", 1, None)])

    def test_the_reference_goes_only_when_asked_and_must_then_work(self):
        self.write("suite/suite.yaml", "program: [python3, ../answer/main.py]")
        self.write("suite/against.yaml", AGAINST)
        self.write("answer/main.py", "import twice")
        self.write("answer/twice.py", PYTHON)
        self.assertRegex(self.export("--reference", status=2), "(?s)No module named 'twice'.*--include")
        self.assertFalse((self.folder / "handout").exists())
        self.assertIn("--reference includes it:\n  suite/against.yaml\n", self.export())
        self.assertEqual(self.files(), ["small.yaml", "suite.yaml"])

        (self.folder / "handout").rename(self.folder / "earlier")
        self.export("--reference", "--include", "answer/twice.py")
        (self.folder / "answer").rename(self.folder / "work")
        self.assertEqual([v[1] for v in self.verdicts_by("handout", "work")], ["pass", "pass"])

    def test_a_reference_that_no_word_names_is_found_to_be_missing(self):
        self.write("suite/suite.yaml", "program: [python3, -m, answer]")
        self.write("suite/answer.py", PYTHON)
        self.write("suite/against.yaml", AGAINST)
        self.assertIn("--reference includes it:\n  suite/against.yaml\n", self.export())
        self.assertEqual(self.files(), ["small.yaml", "suite.yaml"])

    def test_a_whole_folder_brings_no_hidden_case_and_no_history(self):
        self.write("suite/unseen.yaml.bak", self.read("suite/unseen.yaml"))
        self.write("suite/draft.yml~", "hidden: true\nturns: [broken")
        self.write("suite/.git/index", "4321")
        self.write("suite/data.txt", "")
        self.export("--include", "suite", "--include", "suite/unseen.yaml")
        self.assertEqual(self.files(), ["data.txt", "small.yaml"])

    def test_a_snippet_that_gives_a_hidden_case_away_is_named(self):
        self.write("suite/suite.yaml", "snippets: {answer: '42', spare: x}")
        self.write("suite/unseen.yaml", "{hidden: true, stdout: '{{answer}}'}")
        self.assertIn("handed out:\n  answer\n\n", self.export())

    def test_refusals(self):
        self.write("handout/old.yaml", "")
        self.assertIn("already there", self.export(status=2))
        self.assertEqual(self.files(), ["old.yaml"])
        self.assertIn("inside the suite", self.export("--out", "suite/copy", status=2))
        self.write("suite/suite.yaml", f"submission: {{overlay: {self.folder}/handout}}")
        self.assertIn("another machine will not have", self.export("--out", "new", status=2))
        self.write("suite/suite.yaml", "hidden: true")
        self.assertIn("every case is hidden", self.export("--out", "new", status=2))


if __name__ == "__main__":
    unittest.main()
