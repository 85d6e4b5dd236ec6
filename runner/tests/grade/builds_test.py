"""Submissions build and run with nothing to configure, and a fault of ours is never a zero."""

import os
import shutil
import unittest

from grading import C, CPP, JAVA, PYTHON, Grading, zipped


class Builds(Grading):
    def assert_full_marks(self, *flags):
        self.grade(*flags)
        for name, entry in self.results().items():
            self.assertEqual(entry["score"], 3, self.read(f"out/{entry['feedback']}"))

    def path_without(self, missing):
        (self.folder / "bin").mkdir()
        for tool in {"bwrap", "sh", "python3", "gcc", "make", "java", "javac"} - {missing}:
            (self.folder / "bin" / tool).symlink_to(shutil.which(tool, path="/usr/bin:/bin"))
        return {"PATH": str(self.folder / "bin")}

    def test_each_language(self):
        self.write("class/c/game.c", C)
        self.write("class/cpp/src/game.cc", CPP)
        self.write("class/java/Game.java", JAVA)
        self.write("class/python/game.py", PYTHON)
        self.write("class/make/game.c", C.replace("2 *", "FACTOR *"))
        self.write("class/make/Makefile", b"twice: game.c\r\n\tcc -DFACTOR=2 -o $@ game.c\r\n")
        self.write("class/make/twice", b"\x7fELF stale")
        self.write("class/make-java/Game.java", JAVA)
        self.write("class/make-java/makefile", b"all:\n\tjavac -d out Game.java\n")
        self.assert_full_marks()
        self.assert_full_marks("--no-sandbox")

    def test_first_year_java(self):
        self.write("class/package/Game.java", "package a1;\n" + JAVA)
        self.write("class/bom/Game (2).java", "\ufeff" + JAVA)
        self.write("class/windows/Game-1.java", b"// caf\xe9\r\n" + JAVA.encode())
        self.write("class/windows/Game.class", b"stale")
        mac = {"A1/Game.java": JAVA.encode("utf-16"), "__MACOSX/A1/._Game.java": b"\0\5"}
        self.write("class/mac.zip", zipped(mac))
        self.assert_full_marks()
        for name, entry in self.results().items():
            self.assertTrue(entry["repairs"], name)
        self.assertIn("Converted Game.java from Windows-1252", self.read("out/feedback/windows.txt"))

    def test_what_editors_and_habits_leave_around(self):
        for name, contents in {
            "copy/Game.java": JAVA,
            "copy/Game2.java": JAVA.replace("2 *", "33 *"),
            "notepad/Game.java.txt": JAVA,
            "clion/main.c": C,
            "clion/cmake-build-debug/CMakeFiles/probe.c": "not C",
            "clion/Makefile": "# CMAKE generated file: DO NOT EDIT!\nall: /home/absent\n",
            "mixed/main.cpp": 'extern "C" int twice(int);\n' + CPP.replace("2 * n", "twice(n)"),
            "mixed/twice.c": "int twice(int new) { return 2 * new; }",
            "mixed/program/notes.txt": "",
            "made/game.c": C,
            "made/Makefile": "game: game.c\n",
            "dotted/game.c": C,
            "dotted/Makefile": "game.solution: game.c; cc -o $@ game.c\n",
            "made/check.py": "input()\n" + "#" * 999,
            "template/main.py": "",
            "template/game.py": f"def play():\n    {PYTHON}result = play()\n",
            "template/env/pyvenv.cfg": "",
        }.items():
            self.write(f"class/{name}", contents)
        (self.folder / "class/template/env/lib64").symlink_to("lib")
        self.assert_full_marks()

    def test_java_behind_a_shell_line_gets_a_heap_that_fits(self):
        self.write("suite/suite.yaml", "submission: {run: cd . && java Game}\nlimits: {memory: 200MB}")
        check = "args) { if (Runtime.getRuntime().maxMemory() > 200 << 20) return;"
        self.write("class/ann/Game.java", JAVA.replace("args) {", check))
        self.assert_full_marks()

    def test_the_compilers_message_reaches_the_student(self):
        self.write("class/c/game.c", C.replace("int n;", "int n"))
        self.write("class/java/Game.java", JAVA.replace("nextInt", "nextIt"))
        self.write("class/python/game.py", "print(")
        self.write("class/essay/essay.pdf", "%PDF")
        self.write("class/typo/Makefile", b"all:\n\tgccc game.c\n")
        self.grade()
        told = {"c": "game.c:2:", "java": "cannot find symbol", "python": "SyntaxError"}
        for name, message in {**told, "essay": "There is no Java", "typo": "gccc"}.items():
            self.assertEqual(self.scores()[name], 0)
            self.assertEqual(self.verdicts(name), ["build-failed"] * 2)
            self.assertIn(message, self.read(f"out/feedback/{name}.txt"))
            self.assertIn(message, self.results()[name]["cases"][0]["message"])

    def test_a_missing_compiler_is_our_fault_and_is_not_remembered(self):
        self.write("class/java/Game.java", JAVA)
        self.write("class/python/game.py", PYTHON)
        self.write("class/make/game.c", C)
        self.write("class/make/Makefile", b"game: game.c\n\tgcc-1 -o game game.c\n")
        shown = self.grade(status=2, env=self.path_without("javac")).stdout
        self.assertIn("java: javac is not installed", shown)
        self.assertIn("make: gcc-1 is not installed", shown)
        self.assertEqual(self.scores(), {"java": None, "make": None, "python": 3})
        self.assertEqual(self.verdicts("java"), ["harness-error"] * 2)
        self.grade(status=2)
        self.assertEqual(self.scores()["java"], 3)

    def test_a_suites_own_commands_and_scaffold(self):
        self.write(
            "suite/suite.yaml",
            """
            submission:
              build: cat start.sh twice.sh > game.sh && chmod +x game.sh
              run: ./game.sh
              overlay: scaffold
            """,
        )
        self.write("suite/scaffold/start.sh", '#!/bin/sh\nprintf "Number? "; read n\n')
        self.write("class/ann/hw/twice.sh", 'echo "Twice is $((2 * n))"\n')
        self.write("class/ann/hw/start.sh", "exit 1\n")
        self.assert_full_marks()
        self.write("suite/suite.yaml", "submission: {build: no-such-cc *.sh, run: ./game.sh}")
        self.assertIn("no-such-cc is not installed", self.grade(status=2).stdout)

    def test_a_tool_outside_the_system_needs_mounting(self):
        tool = self.folder / self.write("tools/twice", f"#!/usr/bin/python3\n{PYTHON}")
        tool.chmod(0o755)
        self.write("suite/suite.yaml", "submission: {run: twice}")
        self.write("class/ann/notes.txt", "")
        environment = {"PATH": f"{tool.parent}:/usr/bin"}
        self.assertIn("--mount", self.grade(status=2, env=environment).stdout)
        self.grade("--mount", "tools", env=environment)
        self.assertEqual(self.scores(), {"ann": 3})

    def test_without_a_sandbox_it_stops_unless_told(self):
        self.write("class/ann/game.py", PYTHON)
        environment = self.path_without("bwrap")
        told = self.grade(status=2, env=environment).stderr
        self.assertIn("install the package bubblewrap", told)
        self.assertIn("--no-sandbox", told)
        self.write("bin/bwrap", "#!/bin/sh\necho 'bwrap: No permissions to do so' >&2; exit 1\n")
        os.chmod(self.folder / "bin/bwrap", 0o755)
        self.assertIn("No permissions to do so", self.grade(status=2, env=environment).stderr)
        self.assertFalse((self.folder / "out/grades.csv").exists())
        self.grade("--no-sandbox", env=environment)
        self.assertEqual(self.scores(), {"ann": 3})

    def test_run_takes_one_submission(self):
        self.write("ann/game-1.c", C)
        self.write("bob.zip", zipped({"game.py": PYTHON.replace("2 *", "2 +")}))
        result = self.rehearse("run", "suite", "--submission", "ann")
        self.assertEqual(result.returncode, 0, result.stdout)
        self.assertIn("Renamed game-1.c to game.c.", result.stdout)
        small, big = self.report("suite", (), "--submission", "bob.zip")
        self.assertEqual([small["verdict"], big["verdict"]], ["pass", "wrong-output"])
        self.assertIn("run suite/unseen.yaml --submission bob.zip", big["message"])
        self.assertEqual(self.rehearse("run", "suite", "--submission", "bob.zip").returncode, 1)
        self.assertEqual(self.rehearse("run", "suite", "--submission", "nobody").returncode, 2)
        self.assertEqual(os.listdir(self.folder / "ann"), ["game-1.c"])

    def test_bad_keys_are_named(self):
        self.write("class/ann/game.py", PYTHON)
        for keys, message in {
            "submission: {biuld: make}": "did you mean 'build'",
            "submission: {overlay: absent}": "cannot read 'absent'",
            "submission: {forbid: [{penalty: 2}]}": "forbids nothing",
            "part_credit: 50": "from 0 to 1",
        }.items():
            self.write("suite/suite.yaml", keys)
            self.assertRegex(self.grade(status=2).stderr, f"suite.yaml:1:.*{message}")


if __name__ == "__main__":
    unittest.main()
