"""Recording, updating, playing and exploring programs that use files."""

import unittest

import yaml
from workspace import Workspace

NOTES = """
    import os
    notes = open("notes.txt").read() if os.path.exists("notes.txt") else ""
    print("You have", len(notes.split()), "notes.")
    open("notes.txt", "w").write(notes + input("Note: ") + "\\n")
    """


class Recording(Workspace):
    def record(self, command, typed="", *flags):
        result = self.rehearse("record", "tests/a.yaml", "--force", *flags, "--", *command, input=typed)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual([entry["verdict"] for entry in self.report("tests", command)], ["pass"], result.stderr)
        return result.stderr, yaml.load(self.read("tests/a.yaml"), yaml.BaseLoader)

    def test_a_second_run_does_not_find_the_first_ones_file(self):
        command = self.python(NOTES)
        said, case = self.record(command, "milk\n")
        self.assertIn("It replays exactly.", said)
        self.assertEqual((case.get("files"), case["creates"]), (None, {"notes.txt": "milk\n"}))
        _, case = self.record(command, "eggs\n")
        self.assertEqual((case["files"], case["creates"]), ({"notes.txt": "milk\n"}, {"notes.txt": "milk\neggs\n"}))
        self.assertEqual(self.read("notes.txt"), "milk\neggs\n")

    def test_it_takes_what_is_read_written_and_removed_and_nothing_else(self):
        for name, text in {"data/in.bin": b"\0\xff", "unread.txt": "a", "old.tmp": "b", "out.bin": "stale", "helper.py": ""}.items():
            self.write(name, text)
        source = 'import helper, os\nopen("out.bin", "wb").write(2 * open("data/in.bin", "rb").read())\nos.remove("old.tmp")'
        _, case = self.record(self.python(source))
        self.assertEqual(case["files"], {"data/in.bin": {"from": "a.files/given/data/in.bin"}, "old.tmp": "b"})
        self.assertEqual(case["creates"], {"old.tmp": {"absent": "true"}, "out.bin": {"same_as": "a.files/created/out.bin"}})

    def test_a_file_that_varies_gets_a_pattern(self):
        _, case = self.record(self.shell("echo made by $$ >log"), "", "--patterns")
        self.assertEqual(case["creates"], {"log": "made by {{:\\d+}}\n"})

    def test_a_suites_files_are_there_while_recording(self):
        self.write("tests/suite.yaml", 'files: {notes.txt: "tea\\n"}')
        _, case = self.record(self.python(NOTES), "milk\n")
        self.assertEqual((case.get("files"), case["creates"]), (None, {"notes.txt": "tea\nmilk\n"}))
        self.assertFalse((self.folder / "notes.txt").exists())


class Updating(Workspace):
    def test_steps_files_and_errors_follow_the_program_in_each_case_of_a_file(self):
        text = """
            cases:
              - steps:
                  - args: [a]
                    stdout: 'old {{word:\\w}}'
                  - args: ['{{word}}{{word}}']
                    stdout: {contains: aa}
                    stderr: {expect: "old\\n"}
                creates:
                  out: |  # kept
                    old
              - args: [b]
                folder: fresh
                stdout: "old b\\n"
            """
        self.write("a.yaml", text)
        command = self.shell("echo new $1; echo new >&2; echo new >out; test $1 != b")
        result = self.rehearse("run", "a.yaml", "--update", "-j", "4", "--", *command)
        self.assertEqual(result.returncode, 0, result.stdout)
        first, second = yaml.load(self.read("a.yaml"), yaml.BaseLoader)["cases"]
        self.assertEqual(first["steps"][0]["stdout"].strip(), "new {{word:\\w}}")
        self.assertEqual((first["steps"][1]["stderr"], first["creates"]), ({"expect": "new\n"}, {"out": "new\n"}))
        self.assertEqual((second["stdout"], second["exit"]), ("new b\n", "1"))
        self.assertIn("# kept", self.read("a.yaml"))

    def test_a_looser_check_is_left_to_its_author(self):
        self.write("a.yaml", "stdout: {contains: old}\n")
        self.assertIn("mend it by hand", self.rehearse("run", "a.yaml", "--update", "--", "echo", "new").stdout)
        self.assertEqual(self.read("a.yaml"), "stdout: {contains: old}\n")


class PlayingAndExploring(Workspace):
    def test_a_later_step_is_taken_over_with_the_files_of_those_before(self):
        self.write("a.yaml", 'files: {notes.txt: "a\\n"}\nsteps: [turns: [send: b], turns: [expect: Other]]')
        command = self.python(NOTES)
        self.assertIn("play a.yaml --step 2 --until 1", self.rehearse("run", "a.yaml", "--", *command).stdout)
        played = self.rehearse("play", "a.yaml", "--step", "2", "--until", "1", "--", *command, input="c\n")
        self.assertIn("You have 2 notes.", played.stdout)
        self.assertFalse((self.folder / "notes.txt").exists())

    def test_exploring_finds_a_wrong_file(self):
        self.python(NOTES, "suite/notes.py")
        self.write("suite/suite.yaml", 'program: [python3, notes.py]\nfiles: {notes.txt: "a\\n"}\ninputs: {rules: [send: b]}')
        explore = ["explore", "suite", "--runs", "4", "--save", "found.yaml", "--"]
        self.assertEqual(self.rehearse(*explore, *self.python(NOTES)).returncode, 0)
        wrong = self.python(NOTES.replace("notes + ", ""))
        self.assertIn("The file notes.txt is wrong", self.rehearse(*explore, *wrong).stdout)
        self.assertEqual([self.report("found.yaml", command)[0]["verdict"] for command in (wrong, [])], ["wrong-output", "pass"])
        self.assertFalse((self.folder / "notes.txt").exists())


if __name__ == "__main__":
    unittest.main()
