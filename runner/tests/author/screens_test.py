"""Recording and playing programs that draw on the screen."""

import unittest

from person import CTRL_C, Person
from workspace import Workspace

TICKER = """
    import curses
    def tick(window):
        curses.raw()
        window.timeout(20)
        for count in range(100_000):
            window.addstr(0, 0, "moved on" if count > 20 else "started")
            if window.getch() == 3:
                return "got ctrl-c"
    print(curses.wrapper(tick))
    """


class Screens(Workspace):
    def record(self, typed, *arguments):
        result = self.rehearse("record", "a.yaml", "--force", *arguments, input=typed)
        self.assertIn("It replays exactly", result.stderr)
        return self.read("a.yaml")

    def test_nano_is_recorded_at_a_real_terminal_and_replayed(self):
        person = Person.running(self, "record", "a.yaml", "--", "nano", "--ignorercfiles", "note.txt")
        person.wait_for("starts again")
        person.answer("Exit", "hi\x1bOD!\x0f")
        person.answer("File Name", "\r")
        person.answer("Wrote", "\x18")
        self.assertEqual(person.finish(), 0, person.screen)
        self.assertTrue(person.terminal_is_restored)
        self.assertIn("It replays exactly", person.screen)
        self.assertRegex(self.read("a.yaml"), r"(?s)screen: .*GNU nano.*key: left.*key: ctrl-x.*note.txt: .*h!i")
        self.assertEqual(self.report("a.yaml", (), "--exact")[0]["verdict"], "pass")

    def test_a_program_that_moves_the_cursor_late_is_typed_the_same_again(self):
        program = self.python("name = input('Name: '); print('\\x1b[2J\\x1b[HHello', name); print(input('More: '))")
        case = self.record("Ann\nno\n", "--", *program)
        self.assertRegex(case, r"(?s)send: Ann\n  - screen: \|\n +Hello Ann\n +More:\n +send: .?no")
        self.assertIn("{{0x1B}}", self.record("Ann\nno\n", "--no-screen", "--", *program))

    def test_a_progress_bar_is_a_screen_and_colours_are_not(self):
        self.assertNotIn("10%", self.record("", "--", *self.shell(r"printf '10%%\r100%%\n'")))
        colored = self.shell(r"printf '\033[31mred\033[0m\033[K\r\n'")
        self.assertNotIn("screen", self.record("", "--", *colored))
        self.assertIn("screen", self.record("", "--screen", "--", *colored))

    def test_a_program_that_refuses_the_plain_terminal_gets_another(self):
        fussy = self.shell('[ "$TERM" = dumb ] && { echo "This terminal is too dumb"; exit 1; }; echo fine')
        self.assertRegex(self.record("", "--", *fussy), r"screen: \|\n +fine")

    def test_a_game_moves_on_while_the_person_waits_and_gets_ctrl_c(self):
        self.write("game/suite.yaml", f"program: {self.python(TICKER, 'game/tick.py')[:1] + ['tick.py']}")
        person = Person.running(self, "play", "game")
        person.wait_for("starts again")
        person.answer("moved on", CTRL_C)
        self.assertEqual(person.finish(), 0)
        self.assertIn("got ctrl-c", person.screen)
        self.assertTrue(person.terminal_is_restored)


if __name__ == "__main__":
    unittest.main()
