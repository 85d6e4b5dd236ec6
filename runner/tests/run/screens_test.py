"""Screens and signals, on real terminals."""

import json
import unittest

from grading import Grading
from workspace import Workspace

CURSES = """
    import curses
    def walk(window):
        x = 0
        while True:
            window.erase()
            window.addstr(0, 0, f"Steps: {x}")
            window.addstr(2, x, "@")
            key = window.getch()
            if key == ord("q"):
                return
            x += STRIDE * (key == curses.KEY_RIGHT)
    curses.wrapper(walk)
    """
WALK = """
    terminal: 20x5
    turns:
      - screen: |
          Steps: 0

          @
        key: right
      - screen: |
          Steps: {{:\\d+}}

           @
        key: q
      - screen: ""
    """


def printing(text):
    return ["printf", "%b", text]


class Screens(Workspace):
    def shows(self, command, rows, keys="", typed=None):
        turns = [*([{"send": typed}] if typed else []), {"screen": "\n".join(rows)}]
        self.check(f"{keys}\nturns: {json.dumps(turns, ensure_ascii=False)}", command, "pass", "--exact")

    def test_a_curses_program_gets_its_keys_and_a_wrong_cell_is_marked(self):
        self.check(WALK, self.python(CURSES.replace("STRIDE", "1")), "pass", "--exact")
        message = self.check(WALK, self.python(CURSES.replace("STRIDE", "3")), "wrong-output")["message"]
        self.assertIn("typed | <key right>", message)
        self.assertRegex(message, r"expected \| Steps: .*\n +\|\n +\|  @\n {13}\^ \^\n")
        self.assertRegex(message, r"screen \| Steps: 3\n +\|\n +\|    @\n {13}\^ \^\n")

    def test_what_is_drawn_over_is_gone(self):
        self.shows(self.shell("echo old; clear; echo new"), ["new"])
        self.shows(printing(r"10%\r100%\nab\bc\n\033[31mred\033[0m\033]0;title\a"), ["100%", "ac", "red"])
        self.shows(printing(r"a\033[3b\033[s\033[2;3H\033(0q\033(B\033[u!"), ["aaaa!", "  ─"])

    def test_lines_wrap_and_scroll_at_the_terminals_size(self):
        self.shows(self.shell("echo gone; echo 0123456789abc; stty size"), ["0123456789", "abc", "4 10"], "terminal: 10x4")
        self.shows(printing("日本語日本語"), ["日本語日本", "語"], "terminal: 10x4")

    def test_typing_is_echoed_unless_it_is_hidden(self):
        self.shows(self.python("print(input('Name: ').upper())"), ["Name: ann", "ANN"], typed="ann")
        self.shows(self.python("import getpass; print(len(getpass.getpass('Key: ')))"), ["Key:", "3"], typed="ann")

    def test_expect_means_what_it_does_on_the_plain_terminal(self):
        case = "terminal: 30x5\nturns: [{expect: xterm, prompt: '> ', send: a}, {expect: A, send: b}, {screen: \"xterm\\n> a\\nA\\nb\"}]"
        self.check(case, self.python("import os; print(os.environ['TERM']); print(input('> ').upper()); input()"), "pass", "--exact")

    def test_the_terminal_says_where_the_cursor_is(self):
        asker = "import os, tty; tty.setraw(0); os.write(1, b'abc\\x1b[6n'); os.write(1, os.read(0, 9)[1:]); os.read(0, 1)"
        self.check("turns: [{screen: 'abc[1;4R', key: x}]", self.python(asker), "pass")

    def test_looser_checks_look_at_the_screen(self):
        drawn = printing(r"Lost\rWon!\nScore 3\n")
        self.check("turns: [{screen: {contains: Won, lacks: Lost}}]", drawn, "pass")
        message = self.check("turns: [{screen: {contains: Lost}}]", drawn, "wrong-output")["message"]
        self.assertRegex(message, r"screen \| Won!\n +\| Score 3")

    def test_rows_after_a_gap_are_paired_from_the_bottom(self):
        message = self.check('turns: [{screen: "top\\n{{...}}\\nend\\nlast"}]', printing(r"top\n1\n2\nand\nlost"), "wrong-output")["message"]
        self.assertRegex(message, r"screen \| top\n +\| 1\n +\| 2\n +\| and\n {12}\^\n +\| lost\n {13}\^\n")

    def test_the_references_screen_is_what_is_expected(self):
        case = f"program: {json.dumps(printing('done'))}\nagainst: reference\nterminal: 20x5"
        self.check(case, printing(r"busy\rdone"), "pass")
        self.check(case, printing(r"done\rbusy"), "wrong-output")

    def test_update_rewrites_a_screen(self):
        self.write("a.yaml", "turns:\n  - screen: |\n      old\n      n = {{:\\d+}}\n")
        self.assertEqual(self.rehearse("run", "a.yaml", "--update", "--", *printing(r"old\rnew\nn = 4")).returncode, 0)
        self.assertEqual(self.read("a.yaml"), "turns:\n  - screen: |\n      new\n      n = {{:\\d+}}\n")

    def test_a_flood_of_costly_sequences_meets_a_limit(self):
        flood = self.python("import os\nwhile True: os.write(1, b'x\\x1b[999999999b\\x1b[2J\\x1b[6n' * 999)")
        [entry] = self.report(self.write("a.yaml", "terminal: 250x100\nlimits: {wall: 1s}\nturns: [{screen: a}]"), flood)
        self.assertIn(entry["verdict"], ("time-limit", "output-limit"))

    def test_bad_values_are_named(self):
        for text in ("terminal: 5x5", "terminal: 80", "turns: [{screen: a, prompt: b}]", "turns: [{signal: term}]", "turns: [{signal: STOP}]", "turns: [{signal: HUP, send: a}]"):
            result = self.rehearse("run", self.write("a.yaml", f"exit: 0\n{text}"), "--", "true")
            self.assertEqual(result.returncode, 2, text)
            self.assertIn("a.yaml:2", result.stderr)


HANDLER = """#include <signal.h>
#include <stdio.h>
volatile sig_atomic_t stop;
void note(int number) { stop = number; }
int main(void) {
  struct sigaction action = {.sa_handler = note};
  sigaction(SIGTERM, &action, 0); sigaction(SIGINT, &action, 0);
  puts("Ready"); while (!stop) WAIT; printf("Got %d\\n", stop);
}
"""
HOOK = """class Main { public static void main(String[] a) throws Exception {
  Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("Saved")));
  System.out.println("Ready"); System.in.read(); } }"""


class Signals(Grading):
    def setUp(self):
        Workspace.setUp(self)

    def test_a_signal_reaches_a_program_however_it_waits(self):
        self.write("suite/a.yaml", "turns: [{expect: Ready, signal: TERM}, {expect: Got 15}]")
        self.write("suite/b.yaml", "turns: [{expect: Ready, key: ctrl-c}, {expect: Got 2}]")
        self.write("suite/c.yaml", 'turns: [{screen: Ready, key: ctrl-c}, {screen: "Ready\\n^CGot 2"}]')
        self.write("suite/d.yaml", "turns: [{signal: SIGINT}, {expect: Got 2}]")
        waits = {"reads": "getchar()", "pauses": "pause()", "sleeps": "sleep(1000)", "naps": "usleep(1000)", "spins": ""}
        for name, wait in waits.items():
            self.write(f"class/{name}/a.c", "#include <unistd.h>\n" + HANDLER.replace("WAIT", wait))
        self.write("class/deaf/a.c", '#include <stdio.h>\nint main(void) { puts("Ready"); getchar(); }')
        self.grade()
        self.assertEqual(self.scores(), {**dict.fromkeys(waits, 4), "deaf": 0})

    def test_a_shell_around_the_program_is_spared(self):
        command = ["sh", "-c", f"{self.c(HANDLER, '-DWAIT=getchar()')[0]}; echo after"]
        self.check('turns: [{expect: Ready, signal: TERM}, {expect: "Got 15\\nafter"}]', command, "pass")

    def test_a_jvm_gets_the_time_to_run_its_hook(self):
        command = self.java(HOOK)
        for sent, status in (("signal: TERM", 143), ("key: ctrl-c", 130)):
            self.check(f"repeat: 5\nturns: [{{expect: Ready, {sent}}}, {{expect: Saved}}]\nexit: {status}", command, "pass")

    def test_dying_of_it_or_waiting_on_can_be_expected(self):
        self.check("turns: [{signal: TERM}]\nexit: SIGTERM", ["cat"], "pass")
        counter = self.python("import signal\nsignal.signal(signal.SIGUSR1, lambda *_: print('one'))\nprint('up')\nwhile True: signal.pause()")
        self.check("turns: [{expect: up, signal: USR1}, {expect: one}]\nexit: waiting", counter, "pass")

    def test_death_by_the_signal_that_was_sent_is_the_same_in_every_language(self):
        java = self.java("class Main { public static void main(String[] a) throws Exception { System.in.read(); } }")
        for command in (["cat"], java, self.python("input()")):
            for ending in ("SIGINT", "nonzero", "130"):
                self.check(f"turns: [{{key: ctrl-c}}]\nexit: {ending}", command, "pass")
            self.check("program: cat\nagainst: reference\nturns: [{signal: TERM}]", command, "pass")
        self.check("turns: [{signal: TERM}]\nexit: 0", ["cat"], "crashed")
        self.check("turns: [{signal: TERM}]\nexit: SIGINT", java, "wrong-exit")
        self.check("turns: [{send: a}]\nexit: nonzero", self.shell("read a; kill $$"), "crashed")

    def test_ctrl_c_is_a_key_where_the_program_has_made_it_one(self):
        raw = self.python("import os, tty; tty.setraw(0); print(os.read(0, 1)[0])")
        self.check("turns: [{key: ctrl-c}, {screen: '3'}]", raw, "pass")


class Pages(Grading):
    def test_both_screens_are_in_the_page_and_the_feedback_also_after_grading_again(self):
        self.write("suite/screen.yaml", 'turns: [{screen: "Number?", send: 2}, {screen: "Number? 2\\nTwice <b> 4"}]')
        self.write("class/ann/a.py", 'print("Twice is ", 2 * int(input("Number? ")) + 1)')
        for _ in range(2):
            self.grade()
            page = self.read("out/students/ann.html")
            self.assertIn("Twice <mark>&lt;b&gt;</mark> <mark>4</mark>", page)
            self.assertIn("Twice <mark>is </mark> <mark>5</mark>", page)
            self.assertIn("screen | Number? 2", self.read("out/feedback/ann.txt"))


if __name__ == "__main__":
    unittest.main()
