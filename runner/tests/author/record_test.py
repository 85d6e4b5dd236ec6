"""rehearse record, on pipes and on a terminal."""

import json
import os
import random
import signal
import unittest

import yaml

from person import BACKSPACE, CTRL_C, CTRL_D, CTRL_U, CTRL_W, LEFT, UP, Person
from workspace import BIN, PYTHON, REHEARSE, Workspace

GREETER = """
    print("Hello")
    while (name := input("Name? ")) != "quit":
        print("Hi", name)
"""
PROCESS_ID = "import os; print('I am', os.getpid(), 'today')"


class Recording(Workspace):
    def case(self, name="a.yaml"):
        return yaml.load(self.read(name), yaml.BaseLoader)

    def inputs(self):
        return [turn.get("send", turn.get("key")) for turn in self.case()["turns"]][:-1]

    def assert_replays(self, name="a.yaml"):
        result = self.rehearse("run", name, "--exact")
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)


class Echoes(Recording):
    def record(self, command):
        return Person.running(self, "record", "a.yaml", "--", *command)

    def test_what_a_program_hides_is_recorded_but_not_shown(self):
        person = self.record(self.shell("""
            printf 'User: '; read -r user
            printf 'PIN: '; stty -echo; read -r pin; stty echo; echo
            printf 'Sure? '; read -r sure
        """))
        person.answer("User: ", "kim\r")
        person.answer("PIN: ", f"47x{BACKSPACE}11\r")
        person.answer("Sure? ", "yes\r")
        self.assertEqual(person.finish(), 0)
        self.assertIn("User: kim\nPIN: \nSure? yes\n", person.screen)
        self.assertEqual(self.inputs(), ["kim", "4711", "yes"])
        self.assert_replays()

    def test_what_readline_draws_is_not_recorded(self):
        person = self.record(self.python("import readline\nwhile line := input('Text? '): print(len(line))"))
        for line in ("short", "long " * 40, ""):
            person.answer("Text? ", line + "\r")
        self.assertEqual(person.finish(), 0)
        self.assertEqual([turn.get("expect", "").strip() for turn in self.case()["turns"]], ["", "5", "200", ""])
        self.assert_replays()


class Piped(Recording):
    def record(self, command, typed="", name="a.yaml", flags=()):
        result = self.rehearse("record", name, *flags, "--", *command, input=typed)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stderr

    def test_the_case_is_tidy_and_uses_the_suites_snippets(self):
        self.write("tests/suite.yaml", "snippets: {banner: Hello}\n")
        said = self.record([*self.python(GREETER), "-x", "1"], "no\r\nquit\r\n", "tests/a.yaml")
        self.assertIn("It replays exactly.", said)
        self.write(
            "wanted.yaml",
            f"""
            name: a
            program: [{PYTHON}, ../program.py]
            args: [-x, 1]
            turns:
              - expect: |
                  {{{{banner}}}}
                prompt: "Name? "
                send: no
              - expect: Hi no
                prompt: "Name? "
                send: quit
              - expect: ""
            exit: 0
            """,
        )
        self.assertEqual(self.read("tests/a.yaml"), self.read("wanted.yaml"))
        self.assert_replays("tests")

    def test_the_suites_own_program_is_not_repeated(self):
        self.write("suite.yaml", "program: pacman\nargs: [12, 7, 111]\n")
        self.record([str(BIN / "pacman"), "8", "6", "222"], "5\n")
        self.assertEqual(list(self.case()), ["name", "args", "turns", "exit"])
        self.assertEqual(self.rehearse("record", "b.yaml", input="5\n").returncode, 0)
        self.assertEqual(list(self.case("b.yaml")), ["name", "turns", "exit"])

    def test_input_is_paced_for_a_new_scanner_each_line(self):
        command = self.java("""
            public class Main {
              public static void main(String[] args) {
                for (int i = 0; i < 3; i++) {
                  System.out.println(new java.util.Scanner(System.in).nextInt() * 2);
                }
              }
            }""")
        self.record(command, "1\n2\n3\n", "tests/a.yaml")
        case = self.case("tests/a.yaml")
        self.assertEqual(case["program"], ["java", "-cp", "..", "Main"])
        self.assertEqual([turn["expect"] for turn in case["turns"]], ["", "2", "4", "6"])
        self.assert_replays("tests")

    def test_a_program_that_needs_its_directory_keeps_it(self):
        self.write("data.txt", "here\n")
        said = self.record(self.shell("cat data.txt"), name="tests/a.yaml")
        self.assertIn("It replays exactly.", said)
        self.assert_replays("tests")

    def test_the_end_of_piped_input_is_passed_on(self):
        self.record(["sort"], "b\na")
        self.assertEqual(
            self.case()["turns"][2:], [{"expect": "", "eof": "true"}, {"expect": "a\nb\n"}]
        )

    def test_any_bytes_replay_exactly(self):
        awkward = [b" ", b"\t", b"\r", b"\n", b"\n", b"{{", b"}}", b"#", b"\xe0", b"\x00", b"\x1b["]
        command = self.shell("cat 0; read a; cat 1; read a; cat 2")
        draw = random.Random(1)
        for attempt in range(30):
            for turn in "012":
                parts = draw.choices([*awkward, draw.randbytes(9)], k=draw.randrange(12))
                self.write(turn, b"".join(parts))
            with self.subTest(attempt):
                result = self.rehearse(
                    "record", "-f", "a.yaml", "--", *command, input=" a\t\n{{\n", errors="replace"
                )
                self.assertIn("It replays exactly.", result.stderr)
                self.assert_replays()

    def test_a_stack_trace_gets_a_warning(self):
        said = self.record(self.python("1 / int(input())"), "0\n")
        self.assertRegex(said, "warning: .*ZeroDivisionError")
        self.assert_replays()

    def test_a_signal_gets_a_warning(self):
        self.assertRegex(self.record(self.shell("kill -SEGV $$")), "warning: .*SIGSEGV")
        self.assertEqual(self.case()["exit"], "SIGSEGV")

    def test_the_turn_that_meets_a_limit_is_left_out(self):
        self.write("suite.yaml", "limits: {output: 1KB}\n")
        said = self.record(self.shell("echo a; read a; echo b; read a; seq 9999"), "x\ny\n")
        self.assertIn("printed more than 1KB", said)
        self.assertEqual((self.inputs(), self.case()["exit"]), (["x"], "waiting"))
        self.assert_replays()

    def test_lines_that_vary_are_named_and_patterns_offered(self):
        command = self.python(PROCESS_ID)
        self.assertIn(r"pattern:  I am {{:\d+}} today", self.record(command))
        self.assertNotIn("{{", self.read("a.yaml"))
        self.record(command, flags=["--patterns", "--force"])
        self.assert_replays()

    def test_nothing_is_run_or_written_for_a_bad_request(self):
        self.write("old.yaml", "mine")
        self.write("broken/suite.yaml", "pionts: 1")
        for arguments, cause in [
            (["old.yaml", "--", "touch", "ran"], "--force"),
            (["suite.yaml", "--", "touch", "ran"], "suite's settings"),
            (["game.py", "--", "touch", "ran"], "ends in .yaml"),
            (["old.yaml/a.yaml", "--", "touch", "ran"], "not a folder"),
            (["broken/a.yaml", "--", "touch", "ran"], "did you mean 'points'"),
            (["a.yaml"], "no program"),
            (["a.yaml", "--", "./absent"], "./absent"),
            (["a.yaml", "--", PYTHON, "absent.py"], "absent.py"),
        ]:
            with self.subTest(arguments):
                result = self.rehearse("record", *arguments)
                self.assertEqual(result.returncode, 2)
                self.assertIn(cause, result.stderr)
        self.assertEqual(sorted(os.listdir(self.folder)), ["broken", "old.yaml"])
        self.assertEqual(self.read("old.yaml"), "mine")


class ByHand(Recording):
    def start(self, command, *flags):
        return Person.running(self, "record", "a.yaml", *flags, "--", *command)

    def finish(self, person):
        self.assertEqual(person.finish(), 0, person.screen)
        self.assertTrue(person.terminal_is_restored)
        self.assert_replays()

    def test_lines_are_echoed_and_can_be_edited(self):
        person = self.start(self.python(GREETER))
        person.answer("Name? ", f"Zoé{BACKSPACE}ë{UP}\r")
        person.answer("Name? ", f"wrong{CTRL_U}Al Bo{CTRL_W}Cy\r")
        person.answer("Name? ", "quit\r")
        self.finish(person)
        self.assertEqual(self.inputs(), ["Zoë", "Al Cy", "quit"])
        self.assertIn("Name? Zoé\b \bë\nHi Zoë\n", person.screen)

    def test_line_editors_get_whole_lines(self):
        node = self.write(
            "a.js",
            """
            const lines = require("readline").createInterface(process.stdin, process.stdout);
            lines.question("Name? ", (name) => { console.log("Hi " + name); lines.close(); });
            """,
        )
        readline = self.python("import readline; print('Hi', input('Name? '))")
        for command in (readline, ["node", node]):
            with self.subTest(command):
                person = self.start(command, "--force")
                person.answer("Name? ", "Al\r")
                self.finish(person)
                self.assertEqual(self.inputs(), ["Al"])
                self.assertIn("Name? Al\nHi Al\n", person.screen)

    def test_with_keys_a_line_editor_gets_each_key(self):
        person = self.start(self.python("import readline; print('Hi', input('Name? '))"), "--keys")
        person.answer("Name? ", f"l{LEFT}A\r")
        self.finish(person)
        self.assertEqual(self.inputs(), ["l", "left", "A", "enter"])
        self.assertIn("Hi Al\n", person.screen)

    def test_a_program_that_reads_keys_gets_them_without_enter(self):
        command = self.python("""
            import os, tty
            tty.setcbreak(0)
            for _ in range(3):
                print("ready", flush=True)
                print(os.read(0, 9).hex())
            """)
        person = self.start(command)
        for key in ("w", UP, "\x1b"):
            person.answer("ready", key)
        self.finish(person)
        self.assertEqual(self.inputs(), ["w", "up", "escape"])

    def test_ctrl_c_keeps_what_was_played(self):
        person = self.start(self.python(GREETER))
        person.answer("Name? ", "Al\r")
        person.answer("Name? ", "half")
        person.answer("half", CTRL_C)
        self.finish(person)
        self.assertEqual((self.inputs(), self.case()["exit"]), (["Al"], "waiting"))
        self.assertIn("It replays exactly.", person.screen)

    def test_ctrl_c_leaves_out_a_turn_that_is_not_over(self):
        person = self.start(self.shell("echo one; read a; echo two; read a; echo busy; sleep 99"))
        person.answer("one", "a\r")
        person.answer("two", "b\r")
        person.answer("busy", CTRL_C)
        self.finish(person)
        self.assertEqual(self.inputs(), ["a"])

    def test_a_hang_up_keeps_what_was_played(self):
        person = self.start(self.python(GREETER))
        person.answer("Name? ", "Al\r")
        person.answer("Name? ", "half")
        person.wait_for("half")
        person.process.send_signal(signal.SIGHUP)
        self.assertEqual(person.finish(), -signal.SIGHUP)
        self.assertEqual(self.inputs(), ["Al"])

    def test_a_closed_window_keeps_what_was_played(self):
        # The hang-up signal comes late if a shell has to pass it on; here it never comes.
        command = ["env", "--ignore-signal=HUP", REHEARSE, "record", "a.yaml", "--"]
        person = Person(self, [*command, *self.python(GREETER)])
        person.answer("Name? ", "Al\r")
        person.wait_for("Name? ")
        person.close_window()
        self.assertEqual((self.inputs(), self.case()["exit"]), (["Al"], "waiting"))

    def test_ctrl_d_is_the_end_of_input(self):
        person = self.start(self.shell("echo go; wc -l"))
        person.answer("go", "a\r" + CTRL_D)
        self.finish(person)
        self.assertEqual(self.case()["turns"][1]["eof"], "true")

    def test_it_asks_before_overwriting(self):
        self.write("a.yaml", json.dumps({"name": "mine"}))
        for answer, status, name in (("\r", 2, "mine"), ("y\r", 0, "a")):
            person = self.start(["echo", "new"])
            person.answer("Overwrite it? [y/N] ", answer)
            self.assertEqual((person.finish(), self.case()["name"]), (status, name))

    def test_it_asks_whether_to_use_patterns(self):
        person = self.start(self.python(PROCESS_ID))
        person.answer("Put these patterns in the case? [y/N] ", "y\r")
        self.finish(person)


if __name__ == "__main__":
    unittest.main()
