"""A repair never breaks a program that works as it was handed in."""

import bz2
import gzip
import io
import tarfile
import unittest

from grading import C, JAVA, PYTHON, Grading, zipped


def python(factor: str, before: str = "") -> str:
    """A right program, if the expression `factor` gives the text "2"."""
    return f"{before}\n" + PYTHON.replace("2 *", f"int({factor}) *")


def reading(path: str, before: str = "") -> str:
    return python(f"open({path}).read()", before)


def c_reading(path: str) -> str:
    return C.replace("2 *", f"(fgetc(fopen(\"{path}\", \"r\")) - '0') *")


def java(factor: str) -> str:
    return JAVA.replace("args) {", "args) throws Exception {").replace("2 *", f"({factor}) *")


def java_resource(name: str) -> str:
    return java(f"Game.class.getResourceAsStream(\"{name}\").read() - '0'")


class AsHandedIn(Grading):
    def hand_in(self, students):
        for name, files in students.items():
            for path, contents in files.items():
                self.write(f"class/{name}/{path}", contents)
        self.write("class/.students", "")

    def assert_full_marks(self, students, *flags):
        self.hand_in(students)
        self.grade(*flags)
        self.assertLessEqual(set(students), set(self.results()))
        for name, entry in self.results().items():
            with self.subTest(name):
                self.assertEqual(entry["score"], 3, self.read(f"out/{entry['feedback']}"))

    def test_data_is_found_from_any_folder_in_which_it_may_have_been_run(self):
        tests = {"checks/test_it.py": "pass\n"}
        beside_file = "Path(__file__).parent.parent / 'assets' / 'k'"
        students = {
            "joined": {"app/run.py": reading("os.path.join('app', 'k')", "import os"), "app/k": "2"},
            "deep": {"hw/code/run.py": reading("'./hw/code/in/k'"), "hw/code/in/k": "2"},
            "climbs": {"code/run.py": reading("'../assets/k'"), "assets/k": "2"},
            "by-own-path": {"code/run.py": reading(beside_file, "from pathlib import Path"), "assets/k": "2"},
            "from-the-top": {"code/run.py": reading("'assets/k'"), "assets/k": "2"},
            "beside": {"play/run.py": reading("f'k{1 + 1}.dat'"), "play/k2.dat": "2", **tests},
            "beside-and-up": {"play/run.py": reading("'../k'"), "k": "2", **tests},
            "writes": {"code/run.py": reading("'./code/k'", "open('./code/k', 'w').write('2')")},
            "build-folder": {"main.c": c_reading("../k.txt"), "k.txt": "2"},
            "include-up": {"src/main.c": '#include "../src/k.h"\n' + C, "src/k.h": ""},
            "windows": {"main.c": c_reading(r"Data\\K.TXT"), "data/k.txt": "2"},
            "made": {"a/main.c": c_reading("../k"), "a/Makefile": "main: main.c\n", "k": "2"},
        }
        self.assert_full_marks(students)
        self.assert_full_marks(students, "--no-sandbox")
        self.assertIn("Built and ran the program in code/.", self.results()["climbs"]["repairs"])

    def test_the_courses_data_wins_by_every_path(self):
        self.write("suite/suite.yaml", "submission: {overlay: given}")
        self.write("suite/given/k", "2")
        self.assert_full_marks(
            {
                "through": {"app/run.py": reading("'./app/k'"), "app/k": "7"},
                "up": {"app/run.py": reading("'../k'"), "k": "7"},
                "beside": {"app/run.py": reading("'k'"), "app/k": "7", "checks/test_it.py": "pass\n"},
            }
        )

    def test_java_finds_its_resources(self):
        self.assert_full_marks(
            {
                "gradle": {
                    "app/src/main/java/org/dice/Game.java": "package org.dice;\n" + java_resource("k"),
                    "app/src/main/resources/org/dice/k": "2",
                    "app/src/test/resources/org/dice/k": "7",
                    "app/src/test/java/GameTest.java": "import org.junit.Test; class GameTest {}",
                },
                "eclipse": {"src/Game.java": java_resource("/in/k"), "res/in/k": "2"},
                "with-source": {
                    "src/dice/Game.java": "package dice;\n" + java_resource("k"),
                    "src/dice/k": "2",
                    "test/GameTest.java": "class GameTest {}",
                },
            }
        )

    def test_an_archive_that_the_program_reads_stays_packed(self):
        packed = io.BytesIO()
        with tarfile.open(fileobj=packed, mode="w:gz") as archive:
            archive.addfile(tarfile.TarInfo("2"))
        listing = python("len([gzip.open('in/' + n).read() for n in os.listdir('in')])", "import gzip, os")
        in_zip = python("zipfile.ZipFile('k.zip').read('k')", "import zipfile")
        self.assert_full_marks(
            {
                "zip": {"run.py": in_zip, "k.zip": zipped({"k": "2"})},
                "tar": {"run.py": python("tarfile.open('k.tgz').next().name", "import tarfile"), "k.tgz": packed.getvalue()},
                "bzip2": {"run.py": python("bz2.open('k.bz2').read()", "import bz2"), "k.bz2": bz2.compress(b"2")},
                "listed": {"run.py": listing, "in/a-1.csv.gz": gzip.compress(b""), "in/a-2.csv.gz": gzip.compress(b"")},
                "code-apart": {"code.zip": zipped({"run.py": in_zip}), "k.zip": zipped({"k": "2"})},
                "library": {
                    "main.py": python("k.K", "import sys\nsys.path.insert(0, 'k.zip')\nimport k"),
                    "k.zip": zipped({"k.py": "K = 2"}),
                },
                "packed-to-upload": {"run.py": reading("'k'"), "data.zip": zipped({"k": "2"})},
            }
        )

    def test_a_name_that_only_looks_like_a_mistake_stays(self):
        self.assert_full_marks(
            {
                "worked-out": {"run.py": reading("'-'.join(['k', '4.txt'])", "OTHER = 'k.txt'"), "k-4.txt": "2"},
                "scripts": {
                    "main.py": python("sum(runpy.run_path(f'room-{n}.py')['K'] for n in (1, 2))", "import runpy"),
                    "room-1.py": "K = 5",
                    "room-2.py": "K = -3",
                },
                "module": {"main.py": python("__import__('rules-2').K"), "rules-2.py": "K = 2"},
                "no-backup": {"main.c": "extern int k;\n" + C.replace("2 *", "k *"), "setup.c": "int k = 2;"},
                "source-as-data": {"main.c": c_reading("sample.c.txt"), "sample.c.txt": "2 is no C"},
                "package": {
                    "Game.java": "package dice;\n" + java("dice.Two.VALUE"),
                    "Two.java": "package dice; class Two { static int VALUE = 2; }",
                    "Scratch.java": "class Scratch {}",
                },
            }
        )

    def test_java_that_is_run_as_source_keeps_its_name(self):
        self.write("suite/suite.yaml", "submission: {run: java lab.java}")
        self.assert_full_marks({"ann": {"lab.java": JAVA}})

    def test_a_virtual_environment_of_any_name_is_left_out(self):
        tool = "input()\n" + "#" * 999
        self.write("class/zipped.zip", zipped({"w/Scripts/main.py": tool, "w/pyvenv.cfg": "", "hw/a/b/run.py": PYTHON}))
        self.hand_in({"named": {"py311/pyvenv.cfg": ""}, "in-place": {"pyvenv.cfg": "", "bin/tool.py": tool}})
        (self.folder / "class/named/py311/lib64").symlink_to("lib")
        (self.folder / "class/in-place/bin/python").symlink_to("/usr/bin/python3")
        self.write("class/conda/tools/conda-meta/history", "")
        (self.folder / "class/conda/tools/libz.so").symlink_to("libz.so.1")
        own_library = {"run.py": python("K", "from lib.k import K"), "lib/k.py": "K = 2"}
        self.assert_full_marks({"named": {"run.py": PYTHON}, "conda": {"run.py": PYTHON}, "in-place": own_library})

    def test_what_came_compiled_is_used_only_where_it_has_no_source(self):
        self.java("public class Main { static int two() { return 2; } }")
        given = {"Game.java": java("Main.two()"), "Main.class": (self.folder / "Main.class").read_bytes()}
        self.hand_in({"given": given, "stale": {**given, "Main.java": "class Main { broken"}})
        self.grade()
        self.assertEqual(self.scores(), {"given": 3, "stale": 0})
        self.assertEqual(self.results()["given"]["repairs"], ["Used what came compiled, with no source: Main.class."])

    def test_a_later_plan_is_remembered_until_the_files_change(self):
        self.hand_in(
            {
                "mended": {"main.c": '#include "K.h"\n' + C, "k.h": ""},
                "broken": {"main.c": '#include "K.h"\n' + C + "oops", "k.h": ""},
                "moved": {"run.py": reading("'./app/k'"), "k": "2"},
            }
        )
        self.grade()
        first = self.results()
        self.assertEqual(self.scores(), {"mended": 3, "broken": 0, "moved": 0})
        self.assertIn("oops", first["broken"]["build_log"])
        self.assertIn("0 builds; 0 cases run", self.grade().stdout)
        self.assertEqual(self.results(), first)
        (self.folder / "class/moved").rename(self.folder / "app")
        (self.folder / "class/moved").mkdir()
        (self.folder / "app").rename(self.folder / "class/moved/app")
        self.grade()
        self.assertEqual(self.scores()["moved"], 3)

    def test_as_many_files_as_are_allowed(self):
        files = {f"unit{n}.py": "# room\n" * 200 for n in range(990)}
        files |= {f"room{n}-2.map": "" for n in range(990)}
        self.assert_full_marks({"ann": {**files, "main.py": reading("'room.map'"), "room-2.map": "2"}})


if __name__ == "__main__":
    unittest.main()
