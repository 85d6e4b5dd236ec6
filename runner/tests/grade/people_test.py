"""From a platform's download to its gradebook, each mark reaches the right person or nobody."""

import csv
import io
import unittest

from grading import PYTHON, Grading, case

WRONG = "print('no')"
BRIGHTSPACE = "OrgDefinedId,Last Name,First Name,Grade Points Grade,End-of-Line Indicator"


class People(Grading):
    def hand_in(self, programs):
        for folder, source in programs.items():
            self.write(f"class/{folder}/main.py", source)
        self.grade()

    def hand_in_to_moodle(self, programs):
        self.hand_in({f"{name}_assignsubmission_file": source for name, source in programs.items()})

    def fill(self, *lines, status=0):
        """Gives what was said, and the fourth cell of each student's row, which is the mark's."""
        self.write("book.csv", "\n".join(lines) + "\n")
        column = lines[0].split(",")[3]
        result = self.rehearse("gradebook", "out", "book.csv", "--out", "upload.csv", "--column", column)
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        text = self.read("upload.csv") if (self.folder / "upload.csv").exists() else ""
        return result.stdout + result.stderr, [row[3] for row in csv.reader(io.StringIO(text))][1:]

    def test_a_moodle_group_is_found_by_its_name_in_any_language(self):
        self.hand_in_to_moodle({"RD 1_21": PYTHON, "Hiboux ge\u0301ants_22": WRONG, "Default group": PYTHON})
        rows = ["21,Mia Roth,Hiboux géants,", "22,Leo Diaz,R&D_1,", "23,Kai Wu,R&D_1,",
                "24,Ida Berg,Default group,", "25,Eli Moss,Foxes,"]
        for header, prefix in [("Identifier,Full name,Group,Grade", "Participant "),
                               ("Tunniste,Koko nimi,Ryhmä,Arvosana", "Osallistuja ")]:
            with self.subTest(header):
                _, marks = self.fill(header, *(prefix + row for row in rows))
                self.assertEqual(marks, ["0", "3", "3", "3", ""])

    def test_a_group_that_handed_in_nothing_gets_no_mark_by_its_members_number(self):
        self.hand_in_to_moodle({"Owls_21": PYTHON})
        _, marks = self.fill("Identifier,Status,Group,Grade", "Participant 21,,Foxes,", "Participant 5,,Owls,")
        self.assertEqual(marks, ["", "3"])

    def test_before_moodle_4_1_each_member_has_a_copy(self):
        self.hand_in_to_moodle({"Owls-Mia ONeil_21": PYTHON, "Owls-Participant_22": WRONG})
        _, marks = self.fill("Identifier,Full name,Group,Grade",
                             "Participant 21,Mia O'Neil,Owls,", "Participant 22,,Owls,")
        self.assertEqual(marks, ["3", "0"])

    def test_groups_whose_folders_would_have_one_name_get_no_mark(self):
        self.hand_in_to_moodle({"Pair 1_7": PYTHON, "Owls_8": PYTHON})
        said, marks = self.fill("Identifier,Full name,Group,Grade", "Participant 1,Mia Roth,Pair 1,",
                                "Participant 2,Leo Diaz,Pair_1,", "Participant 3,Kai Wu,Owls,", status=2)
        self.assertEqual(marks, ["", "", "3"])
        self.assertIn("could be for Pair 1 or for Pair_1", said)

    def test_a_worksheet_without_its_groups_is_declined(self):
        self.hand_in_to_moodle({"Owls_21": PYTHON})
        said, marks = self.fill("Identifier,Full name,Status,Grade", "Participant 21,Mia Roth,,", status=2)
        self.assertEqual(marks, [])
        self.assertIn("may be a group's id", said)

    def test_one_changed_name_does_not_stop_a_worksheet(self):
        self.hand_in_to_moodle({"Mia Roth_21": PYTHON, "Leo Diaz_22": WRONG})
        _, marks = self.fill("Identifier,Full name,Status,Grade",
                             "Participant 21,Mia Berg,,", "Participant 22,Leo Diaz,,")
        self.assertEqual(marks, ["3", "0"])

    def test_brightspace_is_matched_by_name_and_never_by_its_internal_id(self):
        self.hand_in({"41-900 - Mia Roth - Apr 1, 2026 200 PM": PYTHON,
                      "42-900 - Diaz, Leo - Apr 1, 2026 200 PM": WRONG})
        _, marks = self.fill(BRIGHTSPACE, "#42,Roth,Mia,,#", "#41,Diaz,Leo,,#", "#43,Wu,Kai,,#")
        self.assertEqual(marks, ["3", "0", ""])
        said, _ = self.fill("OrgDefinedId,Username,Email,Lab Points Grade", "#41,#mia,,", status=2)
        self.assertIn("export the grades again with First Name and Last Name", said)

    def test_namesakes_in_brightspace_get_no_mark(self):
        self.hand_in({f"{number}-900 - {name} - Apr 1, 2026 200 PM": PYTHON
                      for number, name in enumerate(["Mia Roth", "Kai Wu", "Kai Wu", "Leo Diaz"])})
        said, marks = self.fill(BRIGHTSPACE, "#a,Roth,Mia,,#", "#b,Roth,Mia,,#", "#c,Wu,Kai,,#",
                                "#d,Diaz,Leo,,#", status=2)
        self.assertEqual(marks, ["", "", "", "3"])
        self.assertIn("could be for a (line 2) or for b (line 3)", said)
        self.assertIn("could be that of 1-900 or of 2-900", said)

    def test_a_download_with_two_readings_gives_no_marks_until_it_is_settled(self):
        self.write("class/week3/mia.py", PYTHON)
        self.write("class/week3/leo.py", WRONG)
        self.assertIn("may hold several students: leo, mia", self.grade(status=2).stderr)
        self.assertFalse((self.folder / "out/grades.csv").exists())
        self.grade(source="class/week3")
        self.assertEqual(self.scores(), {"leo": 0, "mia": 3})

    def test_no_two_columns_have_one_heading(self):
        for number, name in enumerate(["late", "late (2)", "small"]):
            self.write(f"suite/x{number}.yaml", case(number, f"name: {name}"))
        self.hand_in({"mia": PYTHON})
        self.assertEqual(list(self.rows()[0])[9:], ["small", "Big numbers", "late (3)", "late (2)", "small (2)"])


if __name__ == "__main__":
    unittest.main()
