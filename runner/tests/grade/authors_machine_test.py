"""An ordinary program is marked as it behaves on its author's machine."""

import os
import shutil
import subprocess
import unittest
from pathlib import Path

from grading import C, CPP, JAVA, PYTHON, Grading

# What GCC 14 does by itself, for a machine that has an older one.
STRICT_GCC = """#!/bin/sh
for word; do [ "$word" = -fpermissive ] && exec {gcc} "$@"; done
exec {gcc} -Werror=implicit-function-declaration -Werror=implicit-int -Werror=int-conversion "$@"
"""
NODE = """const fs = require("fs"), typed = Buffer.alloc(99);
process.stdout.write("Number? ");
console.log("Twice is", 2 * typed.toString("utf8", 0, fs.readSync(0, typed)));
"""


def folder_of_javac(release):
    for javac in [Path(str(shutil.which("javac"))), *Path("/usr/lib/jvm").glob("*/bin/javac")]:
        if subprocess.run([javac, f"--release={release}", "-version"], capture_output=True).returncode == 0:
            return javac.parent
    return None


def first_on_path(folder):
    return {"PATH": f"{folder}:{os.environ['PATH']}"}


class AuthorsMachine(Grading):
    def assert_full_marks(self, files, *flags, **options):
        for path, contents in files.items():
            self.write(f"class/{path}", contents)
        self.grade(*flags, **options)
        self.assertEqual(set(self.results()), {path.split("/")[0] for path in files})
        for name, entry in self.results().items():
            with self.subTest(name):
                self.assertEqual(entry["score"], 3, self.read(f"out/{entry['feedback']}"))

    def test_commands_of_the_windows_console_do_nothing(self):
        dressing = 'system("CLS"); system("color 1F"); system("title Dice"); system("chcp 65001 >nul"); int n;'
        clear = 'args) throws Exception { new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor();'
        files = {
            "c/game.c": "#include <stdlib.h>\n" + C.replace("int n;", dressing),
            "python/game.py": f"import subprocess\n{PYTHON}subprocess.run('Pause', shell=True, check=True)\n",
            "java/Game.java": JAVA.replace("args) {", clear),
            "header/game.cpp": "#include <Windows.h>\n#include <conio.h>\nvoid pause() { Sleep(1); }\n" + CPP,
        }
        self.assert_full_marks(files)
        self.assert_full_marks(files, "--no-sandbox")

    def test_colours_and_sounds_of_the_windows_console_do_nothing(self):
        dressing = """HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE); SetConsoleTitle("Dice"); Beep(440, 9);
            SetConsoleTextAttribute(out, FOREGROUND_RED | FOREGROUND_INTENSITY); int n;"""
        source = "#include <windows.h>\n" + C.replace("int n;", dressing)
        self.assert_full_marks({"c/game.c": source, "cpp/game.cpp": source})

    def test_void_main_ends_with_status_0(self):
        void = C.replace("int main", "void main")
        self.assert_full_marks(
            {
                "c/game.c": void,
                "cpp/game.cpp": void,
                "early/game.c": "void main(void);\nvoid rest(void) { return; }\n" + void.replace("n); }", "n); return; }"),
                "method/game.cpp": "struct Game { void main() { return; } };\n" + CPP,
                "handed-on/game.c": "#include <stdlib.h>\n"
                + C.replace("int main", "void play").replace("n); }", "n); exit(0); }")
                + "void main(void) { return play(); }",
            }
        )
        self.assertEqual(self.results()["c"]["repairs"], ["In game.c, read `void main` as `int main`."])

    def test_a_suite_may_object_to_void_main(self):
        self.write("class/ann/game.c", "#include <stdlib.h>\n" + C.replace("int main", "void main").replace("n); }", "n); exit(0); }"))
        for setting, score in {"forbid: [void main]": 2, "build: gcc -Wall -Werror -o game game.c": 0}.items():
            self.write("suite/suite.yaml", f"submission: {{{setting}}}")
            self.grade()
            self.assertEqual(self.scores(), {"ann": score}, setting)

    def test_functions_of_microsofts_library(self):
        words = r"""#include <stdio.h>
            #include <string.h>
            int main(void) {
              char line[9], word[9], text[20], sign;
              int n, two;
              sscanf_s("7 % si; + 2", "%*d %% %[^;]; %c %d", word, 9, &sign, 1, &two);
              strcpy_s(text, sizeof text, "Twice ");
              strcat_s(text, sizeof text, strlwr(strupr(strrev(word))));
              printf_s("Number? ");
              sscanf_s(gets_s(line, sizeof line), "%d", &n);
              printf("%s %d\n", text, two * n + stricmp("a", "A") + (sign != '+'));
            }"""
        safe = C.replace("scanf", "scanf_s")
        self.assert_full_marks(
            {
                "c/game.c": words,
                "cpp/game.cpp": words.replace(", sizeof text", "").replace(", sizeof line", ""),
                "file/game.c": safe.replace("int n;", 'int n; FILE *f; if (!fopen_s(&f, "none", "r")) return 1;'),
                "own/game.c": "int strrev(int n) { return n; }\n" + safe.replace("2 * n", "2 * strrev(n)"),
            }
        )

    def test_getch_takes_one_key_and_shows_nothing(self):
        self.write("keys/case.yaml", 'turns: [{prompt: "Go? ", key: y}, {expect: "121"}]')
        self.write("ann/go.c", '#include <conio.h>\nint main(void) { printf("Go? "); printf("%d\\n", getch()); }')
        [entry] = self.report("keys", (), "--submission", "ann")
        self.assertEqual(entry["verdict"], "pass", entry["message"])

    def test_names_in_another_letter_case(self):
        self.assert_full_marks(
            {
                "nested/src/game.cpp": '#include "..\\Inc\\dice.HPP"\n' + CPP.replace("2 *", "two() *"),
                "nested/inc/Dice.hpp": '#include "TWO.hpp"\n',
                "nested/inc/two.hpp": "inline int two() { return 2; }\n",
                "system/game.c": C.replace("stdio", "StdIO"),
                "made/Game.c": '#include "DICE.H"\n' + C,
                "made/dice.h": "",
                "made/Makefile": b"game: game.o Dice.h\n\tcc -o game game.o\n",
                "node/game.js": NODE.replace("2 *", 'require("./Two") *'),
                "node/two.js": "module.exports = 2;",
            }
        )
        self.assertIn("In game.c, read StdIO.h as stdio.h.", self.results()["system"]["repairs"])

    def test_rules_reach_a_respelt_header_but_not_our_stand_in(self):
        self.write("suite/suite.yaml", "submission: {forbid: [goto, static]}")
        self.write("class/ann/game.c", '#include "Jump.h"\n' + C)
        self.write("class/ann/jump.h", "void jump(void) { goto end; end:; }")
        self.write("class/bob/game.c", "#include <conio.h>\n" + C)
        self.grade()
        self.assertEqual(self.scores(), {"ann": 2, "bob": 3})

    def strict_compiler(self):
        for name in ("gcc", "cc"):
            script = self.write(f"tools/{name}", STRICT_GCC.format(gcc=os.path.realpath(str(shutil.which("gcc")))))
            (self.folder / script).chmod(0o755)
        return first_on_path(self.folder / "tools")

    def test_c_that_only_an_older_compiler_accepts(self):
        lax = C.replace("int main(void) {", "main() { isdigit(0);")
        files = {
            "plain/game.c": lax,
            "made/game.c": lax,
            "made/Makefile": b"game: game.c\n\tgcc -Wall -o game game.c\n",
            "by-rule/game.c": lax,
            "by-rule/Makefile": "game:\n",
        }
        self.assert_full_marks(files, "--mount", "tools", env=self.strict_compiler())
        self.assertIn("-fpermissive", self.results()["plain"]["build_log"])

    def test_a_suite_that_asks_for_strict_c_gets_it(self):
        self.write("class/ann/game.c", C.replace("int n;", "int n = isdigit(0);"))
        environment = self.strict_compiler()
        for option, score in {"-Wall": 3, "-Werror": 0, "-pedantic-errors": 0}.items():
            self.write("suite/suite.yaml", f"submission: {{build: gcc {option} -o game game.c}}")
            self.grade("--mount", "tools", env=environment)
            self.assertEqual(self.scores(), {"ann": score}, option)

    def test_other_editions_of_c_and_cpp(self):
        self.assert_full_marks(
            {
                "c23/game.c": C.replace("int n;", "int n; bool done = false;"),
                "cpp17/game.cpp": CPP.replace("auto n = 0;", "auto n = 0, concept = 1;"),
                "cpp14/game.cpp": "void check() throw(int) {}\n" + CPP,
                "apple/game.cpp": CPP.replace("2 *", "(int)std::sqrt(4) *"),
            }
        )

    def test_a_runtimes_own_warnings_are_no_output(self):
        self.assert_full_marks(
            {
                "syntax/game.py": f"import rules\n{PYTHON}",
                "syntax/rules.py": "def check(n):\n    assert (n > 0, 'too small')\n",
                "deprecated/game.py": f"import re\nre.compile('[[a]')\nimport asyncio\nasyncio.get_event_loop()\n{PYTHON}",
                "node/game.js": NODE.replace("Buffer.alloc", "new Buffer"),
            }
        )

    def test_java_has_a_country_unless_the_suite_chooses(self):
        money = "System.out.println(java.util.Currency.getInstance(java.util.Locale.getDefault()));"
        command = self.java(f"public class Main {{ public static void main(String[] a) {{ {money} }} }}")
        self.check("stdout: USD", command, "pass")
        self.check("stdout: USD", ["sh", "-c", "true && java Main"], "pass")
        self.check("stdout: USD", (), "pass", "--submission", "Main.java")
        chosen = "env: {JAVA_TOOL_OPTIONS: -Duser.country=GB}\nstderr: ignore\nstdout: GBP"
        self.check(chosen, (), "pass", "--submission", "Main.java")

    def test_money_that_was_recorded_with_no_country_is_not_held_against_the_reference(self):
        shutil.rmtree(self.folder / "suite")
        self.write("suite/price.yaml", "program: [echo, $4.50]\nagainst: reference\nstdin: ''")
        self.write("class/ann/price.py", f"print(open('{self.folder}/runtime/sign').read() + '4.50')")
        for sign, score in ("¤", 0), ("$", 1):
            self.write("runtime/sign", sign)
            self.grade("--mount", "runtime")
            self.assertEqual(self.scores(), {"ann": score})

    def made_up_jdk(self, java):
        """Outside /usr, and on the PATH through links. Its javac makes any source into a right program."""
        self.write("jdk/release", 'JAVA_VERSION="25"')
        self.write("jdk/lib/modules", "")
        self.write("links/.keep", "")
        for name, script in {"javac": "touch Game.class", "java": java}.items():
            (self.folder / self.write(f"jdk/bin/{name}", f"#!/bin/sh\n{script}\n")).chmod(0o755)
            (self.folder / "links" / name).symlink_to(self.folder / "jdk/bin" / name)
        return first_on_path(self.folder / "links")

    def test_the_first_jdk_on_the_path_is_used_wherever_it_lies(self):
        java = 'case "$*" in *-version) exit;; esac; printf "Number? "; read n; echo Twice is $((2 * n))'
        files = {"ann/Game.java": "void main() { newer(); }", "made/Makefile": b"all:\n\tjavac Game.java\n"}
        files["made/Game.java"] = files["ann/Game.java"]
        self.assert_full_marks(files, env=self.made_up_jdk(java))

    def test_what_only_another_jdk_has_refused_is_no_zero(self):
        self.write("class/ann/Game.java", "void main() { newer(); }")
        self.write("class/bob/Game.java", JAVA)
        self.grade(env=self.made_up_jdk("exit 127"), status=2)
        self.assertEqual(self.scores(), {"ann": None, "bob": 3})
        self.assertIn("does not run in the sandbox", self.read("out/results.json"))

    def test_the_short_forms_of_main_in_java_25(self):
        folder = folder_of_javac(25)
        if folder is None:
            self.skipTest("it needs JDK 25")
        body = 'IO.println("Twice is " + twice(Integer.parseInt(IO.readln("Number? "))));'
        twice = "static int twice(int n) { return 2 * n; }"
        files = {
            "static/Dice.java": f"class Dice {{ {twice} static void main() {{ {body} }} }}",
            "compact/Dice.java": f"public record Roll(int n) {{}}\n{twice}\nvoid main(String[] args) {{ {body} }}",
            "helper/Play.java": "void main() { " + body.replace("twice", "Sums.twice") + " }",
            "helper/Sums.java": f"class Sums {{ {twice} public static void main(String[] args) {{}} }}",
        }
        self.assert_full_marks(files, "--mount", str(folder.resolve().parent), env=first_on_path(folder))


if __name__ == "__main__":
    unittest.main()
