"""The instructor's overrides.yaml: what it does to marks, and where that shows."""

import unittest

from grading import PYTHON, Grading


class Overrides(Grading):
    def setUp(self):
        super().setUp()
        self.write("class/right/main.py", PYTHON)
        self.write("class/wrong/main.py", PYTHON.replace("2 *", "2 +"))
        (self.folder / "class/none").mkdir()

    def override(self, text, status=0):
        self.write("out/overrides.yaml", text)
        result = self.grade(status=status)
        return result.stdout + result.stderr

    def test_they_change_marks_show_everywhere_outlast_regrading_and_can_be_taken_back(self):
        self.grade()
        said = self.override("""
            - {student: wrong, add: -0.25, reason: A day late}
            - {student: wrong, case: unseen.yaml, score: 1.5, reason: <b>Appeal</b> upheld}
            - {student: none, score: 2, reason: Shown in the lab}
            - {student: right, add: -10, reason: Copied}
            """)
        marks = {"none": 2, "right": 0, "wrong": 2.25}
        self.assertEqual(self.scores(), marks)
        self.assertEqual([row["score"] for row in self.rows()], ["2", "0", "2.25"])
        self.assertRegex(said, "wrong +rose from 1 to 2.25")
        self.assertEqual(
            self.results()["wrong"]["overrides"],
            [{"case": "unseen.yaml", "before": 0, "after": 1.5, "reason": "<b>Appeal</b> upheld"},
             {"case": None, "before": 2.5, "after": 2.25, "reason": "A day late"}],
        )
        for page in ("index.html", "students/wrong.html", "feedback/wrong.html"):
            self.assertIn("&lt;b&gt;Appeal&lt;/b&gt; upheld", self.read(f"out/{page}"))
        self.assertIn('"Hidden case 1" goes from 0 to 1.5.', self.read("out/feedback/wrong.txt"))
        self.assertNotIn("Big numbers", self.read("out/feedback/wrong.html"))

        self.write("class/wrong/main.py", PYTHON.replace("2 *", "2 +") + "# Again.\n")
        self.grade()
        self.assertEqual(self.scores(), marks)
        self.override("# None now.\n")
        self.assertEqual(self.scores(), {"none": None, "right": 3, "wrong": 1})

    def test_a_bonus_can_double_the_maximum(self):
        self.override("[{student: right, add: 3, reason: Bonus}, {student: wrong, score: 6, reason: Prize}]")
        self.assertEqual(self.scores(), {"none": None, "right": 6, "wrong": 6})

    def test_a_change_to_no_mark_gives_no_mark(self):
        self.override("[{student: none, add: 1, reason: Bonus}]")
        self.assertIsNone(self.scores()["none"])
        self.assertIn("Not applied", self.read("out/students/none.html"))

    def test_a_penalty_is_charged_on_the_new_score_and_can_be_waived(self):
        self.write("suite/suite.yaml", "submission: {forbid: [{code: input, penalty: 2}]}")
        self.override("""
            - {student: wrong, case: Big numbers, score: 2, reason: Appeal}
            - {student: right, case: The source does not use input, score: 0, reason: Allowed}
            """)
        self.assertEqual(self.scores(), {"none": None, "right": 3, "wrong": 1})

    def test_a_mistake_is_named_with_its_line_and_changes_no_report(self):
        self.grade()
        before = self.read("out/students/right.html")
        for entry, cause in [
            ("{student: wrong, score: 1}", "has no `reason`"),
            ("{student: wrong, score: 1, reason: ''}", "has no `reason`"),
            ("{student: wrong, reason: x}", "either `score`"),
            ("{student: wrong, scroe: 1, reason: x}", "did you mean 'score'"),
            ("{student: wrong, score: '1,5', reason: x}", "write a number"),
            ("{student: wrong, score: nan, reason: x}", "write a number"),
            ("{student: wrong, score: -1, reason: x}", "from 0 up"),
            ("{student: Wrong, score: 1, reason: x}", "no student has the id 'Wrong'"),
            ("{student: wrong, case: smal, score: 1, reason: x}", "did you mean 'small'"),
            ("{student: wrong, case: small, score: 2, reason: x}", "is out of 1"),
            ("{student: wrong, score: 6.5, reason: x}", "a bonus can take a mark up to 6"),
            ("{student: none, score: 30, reason: x}", "a mark of 30"),
            ("{student: wrong, add: 5.5, reason: x}", "a mark of 6.5"),
            ("{student: right, score: 2, reason: x}", "set twice"),
        ]:
            with self.subTest(entry):
                said = self.override(f"- {{student: right, score: 1, reason: x}}\n- {entry}\n", 2)
                self.assertRegex(said, r"^out/overrides.yaml:2:\d+: ")
                self.assertIn(cause, said)
                self.assertEqual(self.read("out/students/right.html"), before)

    def test_as_windows_saves_it(self):
        self.override("- student: wrong\r\n  score: 2.5\r\n  reason: Geprüft\u00a0ja\r\n".encode("utf-16"))
        self.assertEqual(self.results()["wrong"]["overrides"][0]["reason"], "Geprüft ja")
        self.assertEqual(self.scores()["wrong"], 2.5)


if __name__ == "__main__":
    unittest.main()
