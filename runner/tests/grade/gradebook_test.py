"""`rehearse gradebook` changes the marks' cells, and no other byte."""

import unittest

from grading import PYTHON, Grading

# In each, {} stands where a mark belongs: 3 for the id 007, and 0.5 for 12.
CANVAS = (
    "Student,ID,SIS User ID,Section,Lab (7),Lab 2 (8),Final Score\r\n"
    "    Points Possible,,,,3.00,5.00,(read only)\r\n"
    '"Sample, Zoë ""A""",007,000123,A,{},4.50,45.00\r\n'
    '"Sample,\nB",12,000124,A,{},,\r\n'
    "Sample C,13,000125,A,,EX,\r\n"
)
MOODLE = (
    '\ufeffIdentifier,"Full name",Status,Grade,"Maximum Grade","Last modified (grade)"\n'
    '"Participant 007",A,Submitted,{},3.00,-\n'
    '"Participant 12",B,Submitted,{},3.00,"Monday, 2 March 2026, 10:00"\n'
)
BLACKBOARD = (
    '"Last Name"\t"Username"\t"Student ID"\t"Lab [Total Pts: 3 Score] |1271854"\r\n'
    '"见本"\t"007"\t"12"\t"{}"\r\n'
    '"B"\t"12"\t"007"\t"{}"'
)


class Gradebook(Grading):
    def setUp(self):
        super().setUp()
        self.write("class/007/main.py", PYTHON)
        self.write("class/12/main.py", "print('no')")
        self.write("class/99/main.py", PYTHON)
        self.write("out/overrides.yaml", "[{student: 12, score: 0.5, reason: Effort}]")
        (self.folder / "class/13").mkdir()
        self.grade()

    def fill(self, contents, *flags, status=0):
        self.write("book.csv", contents if isinstance(contents, bytes) else contents.encode())
        result = self.rehearse("gradebook", "out", "book.csv", "--out", "upload.csv", *flags)
        self.assertEqual(result.returncode, status, result.stderr)
        return result.stdout + result.stderr

    def check_form(self, form, *flags, encoding="utf-8", marks=("3", "0.5")):
        said = self.fill(form.format("", "").encode(encoding), *flags)
        self.assertEqual((self.folder / "upload.csv").read_bytes(), form.format(*marks).encode(encoding))
        return said

    def test_each_platform_in_each_encoding(self):
        for encoding in ("utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be"):
            with self.subTest(encoding):
                self.check_form(CANVAS, "--column", "lab", encoding=encoding)
        self.check_form(MOODLE)
        self.check_form(BLACKBOARD, "--column", "Lab", encoding="utf-16")
        self.check_form(BLACKBOARD.replace("\t", ","), "--column", "Lab")

    def test_as_spreadsheets_save_it(self):
        self.check_form("sep=;\r\nMarks\r\n\r\nID;Lab;Quiz\r\n007;{};4,5\r\n\r\n 12 ;{};\r\n",
                        "--column", "Lab", marks=("3", "0,5"))
        self.check_form('ID,Lab,Quiz\r007,{},"4,5"\r12,{},\r', "--column", "Lab", marks=("3", '"0,5"'))
        self.check_form('ID,Quiz,Lab\n="007"{}\n12,1{}', "--column", "Lab", marks=(",,3", ",0.5"))
        self.check_form("Name,Number,Lab\nA,007,{}\nB,12,{}\n", "--column", "Lab", "--id-column", "number")

    def test_a_worksheet_in_another_language(self):
        self.check_form("ID,Name,Status,Bewertung\nTeilnehmer/in007,A,,{}\nTeilnehmer/in12,B,,{}\n",
                        "--column", "Bewertung")
        self.check_form("Identifiant,Nom,Statut,Note\nParticipant007,A,,{}\nParticipant12,B,,{}\n",
                        "--column", "Note")

    def test_who_is_on_one_side_is_listed_and_names_never_match(self):
        said = self.fill("Student,ID,Lab\n99,98,1\nA,7,\nB,12,2\nC,13,1\n", "--column", "Lab")
        self.assertEqual(self.read("upload.csv"), "Student,ID,Lab\n99,98,1\nA,7,\nB,12,0.5\nC,13,1\n")
        self.assertIn("Replaced:\n  12: 2 is now 0.5\n", said)
        self.assertIn("Left as they were:\n  13: missing\n", said)
        self.assertIn("were:\n  98: 99 (line 2)\n  7: A (line 3)\n", said)
        self.assertIn("file:\n  007: 3 (the gradebook has 7)\n  99: 3\n", said)

    def test_an_excused_student_stays_excused(self):
        self.assertIn("007: excused", self.fill("ID,Grade\n007,EX\n12,\n"))
        self.assertEqual(self.read("upload.csv"), "ID,Grade\n007,EX\n12,0.5\n")

    def test_a_student_who_was_not_set_the_assignment_gets_no_mark(self):
        said = self.fill("Student,ID,Lab (7)\nA,007,N/A\nB,12,\n", "--column", "Lab")
        self.assertIn("007: N/A, so not assigned", said)
        self.assertEqual(self.read("upload.csv"), "Student,ID,Lab (7)\nA,007,N/A\nB,12,0.5\n")

    def test_an_id_that_two_people_have_goes_to_neither(self):
        said = self.fill("Name,ID,Grade\nMia,007,\nLeo,007,\nKai,12,\n", status=2)
        self.assertIn("the mark of 007 could be for Mia or for Leo", said)
        self.assertEqual(self.read("upload.csv"), "Name,ID,Grade\nMia,007,\nLeo,007,\nKai,12,0.5\n")

    def test_brightspace_by_user_name_or_student_number(self):
        item = "Lab Points Grade <Numeric MaxPoints:20 Weight:5>,End-of-Line Indicator\r\n"
        said = self.check_form("OrgDefinedId," + item + "#007,{},#\r\n#12,{},#\r\n", "--column", "Lab")
        self.assertIn("--out-of 20", said)
        self.check_form("OrgDefinedId,Username," + item + "#12,#007,{},#\r\n#007,#12,{},#\r\n",
                        "--column", "Lab Points Grade")

    def test_marks_are_scaled_only_when_asked(self):
        form = MOODLE.replace("3.00", "10.00")
        self.assertIn("--out-of 10 scales them", self.check_form(form))
        self.assertNotIn("scales", self.check_form(form, "--out-of", "10", marks=("10", "1.67")))

    def test_what_could_put_a_mark_in_the_wrong_place_is_refused(self):
        for contents, column, cause in [
            ("Student,ID,Lab\nA,007,\nSample, B,12,\n", "Lab", "line 3 has 4 cells"),
            ("Student,ID,Quiz,Lab\nA,007,1,\nB,12,4,5,\n", "Lab", "line 3 has 5 cells"),
            ('Student,ID,Lab\n"A,007,\nB,12,\n', "Lab", "line 2 opens a quote"),
            ("ID,Lab (1),Lab (2)\n007,,\n", "Lab", "more than one column"),
            ("ID,Lab\n007,\n", "Quiz", "name one of these in full:\n  ID\n  Lab"),
            ("ID,Lab\n007,\n", "ID", "is the column of ids"),
            ("Student,ID,Notiz\n    Punkte,,(schreibgeschützt)\nA,007,\n", "Notiz", "is read-only"),
            ("Student,ID,Current Score\nA,007,\n", "Current Score", "is read-only"),
            ("ID,Lab\n1,\n", "Lab", "has none of the results' ids"),
            ("Name,Lab\n007,\n", "Lab", "--id-column"),
            ("", "Lab", "--id-column"),
            ("PK\x03\x04", "Lab", "export the gradebook as CSV"),
            ("x" * 17_000_000, "Lab", "16MB"),
        ]:
            with self.subTest(cause):
                self.assertIn(cause, self.fill(contents, "--column", column, status=2))
                self.assertFalse((self.folder / "upload.csv").exists())

    def test_the_export_is_never_overwritten(self):
        self.assertIn("the gradebook itself", self.fill("ID,Grade\n007,\n", "--out", "book.csv", status=2))

    def test_a_shard_with_no_students_is_refused_in_words(self):
        self.grade("--shard", "1/100", out="part")
        self.assertEqual(self.results("part"), {})
        self.write("book.csv", "ID,Grade\n007,\n")
        result = self.rehearse("gradebook", "part", "book.csv", "--out", "upload.csv")
        self.assertEqual(result.returncode, 2)
        self.assertIn("part has no students", result.stderr)

    def test_overrides_that_no_grading_has_seen_are_not_passed_over(self):
        self.write("out/overrides.yaml", "[{student: 12, score: 1, reason: Effort}]")
        self.assertIn("run rehearse grade again", self.fill("ID,Grade\n12,\n", status=2))


if __name__ == "__main__":
    unittest.main()
