"""The terminal's traps, and programs that do not simply block in a read."""

import json
import os
import unittest

from workspace import Workspace

ECHO_BYTES = """
    import sys
    print(sys.stdin.buffer.readline().hex())
"""
TWO_STEPS = """
    turns:
      - {expect: "one\\ntwo", send: a}
      - {expect: "got a", send: b}
      - {expect: "got b"}
"""


class Input(Workspace):
    def test_a_program_may_ask_with_no_prompt(self):
        case = "turns: [{expect: '', send: a}, {expect: a}]"
        self.check(case, self.python("print(input())"), "pass", "--exact")

    def test_two_reads_of_one_line_are_one_turn(self):
        command = self.c(r"""
            #include <stdio.h>
            int main(void) {
              int a, b;
              printf("a? "); scanf("%d", &a); printf("b? "); scanf("%d", &b);
              printf("%d\n", a + b);
            }""")
        case = "turns: [{prompt: 'a? ', send: 1 2}, {expect: 'b? 3'}]"
        self.check(case, command, "pass", "--exact")

    def test_long_lines_and_control_characters_arrive_whole(self):
        command = self.python(ECHO_BYTES)
        controls = "".join(chr(code) for code in [*range(10), *range(11, 32), 127])
        for line in (controls, "x" * 4000, "x" * 4095, "é" * 20000):
            with self.subTest(line[:40]):
                turns = [{"send": line}, {"expect": (line + "\n").encode().hex()}]
                self.check(json.dumps({"turns": turns}), command, "pass", "--exact")

    def test_scalars_are_typed_as_written(self):
        command = self.python("print(repr(input()))")
        for text in ("no", "010", "12:30", "null", "~", "19.50"):
            with self.subTest(text):
                case = f"turns:\n- send: {text}\n- expect: \"'{text}'\"\n"
                self.check(case, command, "pass", "--exact")

    def test_the_end_of_input_lasts(self):
        command = self.python("""
            import sys
            print([sys.stdin.readline() for _ in range(100)].count(""))
        """)
        self.check("turns: [{eof: true}, {expect: 100}]", command, "pass")

    def test_a_program_that_waits_silently_past_the_end_of_input_wants_input(self):
        command = self.shell("while :; do read -r line; done")
        self.check("turns: [{eof: true}, {expect: ''}]", command, "wants-input")

    def test_a_key_needs_no_enter_in_raw_mode(self):
        command = self.python("""
            import os, tty
            tty.setraw(0)
            print(os.read(0, 9))
            print(os.read(0, 9))
        """)
        case = r"""
            turns:
              - key: w
              - {expect: "b'w'", key: enter}
              - expect: b'\r'
        """
        self.check(case, command, "pass", "--exact")

    def test_typed_text_is_no_output_even_if_the_program_turns_echo_on(self):
        command = self.shell('stty echo; read -r line; echo "<$line>"')
        self.check("turns: [{send: a}, {expect: <a>}]", command, "pass", "--exact")

    def test_the_environment_is_pinned_and_a_case_can_add_to_it(self):
        command = self.shell('echo "$TERM $LC_ALL $TZ $(stty size) ${COLUMNS-none} $EXTRA"')
        case = "{env: {EXTRA: x}, turns: [{expect: dumb C.UTF-8 UTC 24 80 none x}]}"
        ours = {**os.environ, "LC_ALL": "de_DE.UTF-8", "TZ": "Asia/Tokyo", "COLUMNS": "7"}
        self.check(case, command, "pass", env=ours)

    def test_a_case_can_choose_the_locale_or_a_part_of_it(self):
        self.write("student/main.c", """
            #include <langinfo.h>
            #include <locale.h>
            #include <stdio.h>
            int main(void) { setlocale(LC_ALL, ""); puts(nl_langinfo(CODESET)); }""")
        ascii = "ANSI_X3.4-1968"
        for env, expected in (("LANG: POSIX", ascii), ("LC_CTYPE: C", ascii), ("LC_TIME: C", "UTF-8")):
            with self.subTest(env):
                case = "{env: {%s}, stdout: %s}" % (env, expected)
                self.check(case, ["locale", "charmap"], "pass")
                self.check(case, (), "pass", "--submission", "student")

    def test_keys_send_their_signals_unless_the_terminal_is_raw(self):
        self.write("student/main.py", """
            import os, signal, tty
            for number in signal.SIGINT, signal.SIGQUIT:
                signal.signal(number, lambda caught, _: print(signal.Signals(caught).name))
            os.read(0, 9)
            tty.setraw(0)
            print(os.read(0, 9))
        """)
        case = r"""
            turns:
              - {key: ctrl-c}
              - {expect: SIGINT, key: "\x1c"}
              - {expect: SIGQUIT, key: ctrl-z}
              - {expect: "", send: go}
              - {expect: "", key: ctrl-c}
              - {expect: b'\x03'}
        """
        self.check(case, ["python3", "student/main.py"], "pass", "--exact")
        self.check(case, (), "pass", "--exact", "--submission", "student")

    def test_pipes_carry_more_than_they_hold(self):
        text = "line\n" * 100_000
        self.check(json.dumps({"stdin": text, "stdout": text}), ["cat"], "pass", "--exact")
        self.check(json.dumps({"stdin": text, "stdout": ""}), ["true"], "pass")

    def test_stderr_is_merged_on_a_terminal_and_kept_apart_on_pipes(self):
        command = self.shell("echo out; echo oops >&2")
        self.check('turns: [{expect: "out\\noops"}]', command, "pass")
        self.check("{stderr: ignore, turns: [{expect: out}]}", command, "pass")
        self.check("stdout: out", command, "pass")
        self.assertIn("oops", self.check("stdout: in", command, "wrong-output")["message"])


# The sleeps in these programs are what is being tested.
class Pauses(Workspace):
    def test_a_pause_does_not_end_a_turn(self):
        command = self.shell("""
            echo one; sleep 0.3; echo two
            read -r line; sleep 0.1; echo "got $line"; read -r line; echo "got $line"
        """)
        self.assertEqual(self.check(TWO_STEPS, command, "pass", "--exact")["message"], "")

    def test_another_threads_timer_is_waited_for(self):
        command = self.java("""
            public class Main {
              public static void main(String[] args) {
                System.out.println("one");
                new Thread(() -> {
                  try { Thread.sleep(300); } catch (InterruptedException e) { }
                  System.out.println("two");
                }).start();
                java.util.Scanner in = new java.util.Scanner(System.in);
                System.out.println("got " + in.next());
                System.out.println("got " + in.next());
              }
            }""")
        self.check(TWO_STEPS, command, "pass", "--exact")

    def test_a_timer_in_node_is_waited_for(self):
        source = """
            console.log("one");
            setTimeout(() => console.log("two"), 200);
            require("readline").createInterface(process.stdin).on("line", (line) => {
              setTimeout(() => { console.log("got " + line); if (line == "b") process.exit(); }, 90);
            });
        """
        self.check(TWO_STEPS, ["node", self.write("program.js", source)], "pass", "--exact")

    def test_a_polling_loop_is_paced_by_guess_and_the_report_says_so(self):
        source = r"""
            #include <fcntl.h>
            #include <stdio.h>
            #include <unistd.h>
            int main(void) {
              char line[9];
              fcntl(0, F_SETFL, O_NONBLOCK);
              puts("one\ntwo");
              for (int lines = 0; lines < 2; NAP)
                if (read(0, line, 9) > 0) lines += printf("got %c\n", line[0]) > 0;
            }"""
        for nap in ("usleep(2000)", "0"):
            with self.subTest(nap):
                entry = self.check(TWO_STEPS, self.c(source, f"-DNAP={nap}"), "pass", "--exact")
                self.assertIn("guessed", entry["message"])

    def test_input_that_a_napping_program_never_reads_does_not_hide_its_output(self):
        command = self.python("""
            import time
            print("one")
            for _ in range(30):
                time.sleep(0.01)
            print("surprise")
        """)
        entry = self.check("turns: [{expect: one, send: a}]", command, "wrong-output")
        self.assertEqual(entry["turn"], 1)


if __name__ == "__main__":
    unittest.main()
