"""rehearse play: the games, and taking over a case."""

import re
import shlex
import signal
import subprocess
import unittest

from person import CTRL_C, CTRL_D, CTRL_Z, DOWN, RIGHT, UP, Person
from workspace import BIN, REHEARSE, Workspace

COLOUR = re.compile("\x1b\\[[0-9;]*m")
PACMAN = ("play", "pacman", "12", "7", "111")
MOVE_PROMPT = "Press Q to exit.\r\n> "
MENU_PROMPT = "Press 5 to exit.\r\n> "


class Games(Workspace):
    def test_they_are_listed_and_have_rules(self):
        self.assertRegex(self.rehearse("play").stdout, r"pacman +\w.*\ntreasure +\w")
        self.assertIn("up types W", self.rehearse("play", "pacman", "--help").stdout)
        self.assertIn("ten guesses", self.rehearse("play", "treasure", "--help").stdout)
        self.assertIn("--until", self.rehearse("play", "--help").stdout)
        result = self.rehearse("play", "packman")
        self.assertEqual(result.returncode, 2)
        self.assertIn("did you mean 'pacman'?", result.stderr)

    def test_on_pipes_the_bytes_are_the_games_own(self):
        for game, arguments, typed in [
            ("pacman", ["12", "7", "111"], "1\n1\n2\ns\nq\n5\n"),
            ("pacman", ["-1", "7", "111"], ""),
            ("treasure", ["--treasure", "4,8"], "3 5\n"),
        ]:
            with self.subTest(game):
                own = subprocess.check_output([BIN / game, *arguments], input=typed, text=True)
                self.assertEqual(self.rehearse("play", game, *arguments, input=typed).stdout, own)

    def test_the_default_arguments_make_a_game(self):
        self.assertIn("#P-", self.rehearse("play", "pacman", input="1\n1\n2\n").stdout)
        shown = self.rehearse("play", "treasure").stdout
        self.assertIn("Round 1 ----\nEnter your guess for X, Y: ", shown)

    def test_a_recorded_random_game_replays(self):
        result = self.rehearse("play", "treasure", "--record", "a.yaml", input="1 1\n" * 10)
        self.assertIn("It replays exactly.", result.stderr)
        self.assertEqual(self.rehearse("run", "a.yaml", "--exact").returncode, 0)

    def start_pacman(self, *flags, **variables):
        person = Person.running(self, *PACMAN, *flags, **variables)
        person.answer(MENU_PROMPT, UP + "1\r")
        person.answer("> ", "1\r")
        person.answer(MENU_PROMPT, "2\r")
        return person

    def test_arrows_win_a_game_in_colour_and_the_recording_is_plain(self):
        person = self.start_pacman("--record", "a.yaml")
        for key in (DOWN, "\x1bOB", "s\r", RIGHT):
            person.answer(MOVE_PROMPT, key)
        person.answer(MENU_PROMPT, "5\r")
        self.assertEqual(person.finish(), 0)
        self.assertIn("\x1b[0;1;33mP", person.screen)
        self.assertIn("Game has ended!", person.screen)
        self.assertNotIn("Invalid", person.screen)
        self.assertIn("#P..-------#\n", COLOUR.sub("", person.screen))
        self.assertEqual(re.findall("send: (.*)", self.read("a.yaml")), list("112SSsD5"))
        self.assertEqual(self.rehearse("run", "a.yaml", "--exact").returncode, 0)

    def test_plain_turns_both_off(self):
        person = self.start_pacman("--plain")
        person.answer(MOVE_PROMPT, DOWN + "d\r")
        person.answer(MOVE_PROMPT, CTRL_D)
        self.assertEqual(person.finish(), 0)
        self.assertNotIn("\x1b", person.screen)
        self.assertIn("> d\nYou have hit a wall.", person.screen)

    def test_no_color_keeps_the_arrows(self):
        person = self.start_pacman(NO_COLOR="1")
        person.answer(MOVE_PROMPT, DOWN)
        person.answer(MOVE_PROMPT, CTRL_D)
        self.assertEqual(person.finish(), 0)
        self.assertNotIn("\x1b", person.screen)
        self.assertIn("#P.--------#", person.screen)

    def test_any_suite_can_be_played(self):
        self.write("game/go.sh", "echo x.x; read a; echo got $a $1")
        self.write(
            "game/suite.yaml",
            """
            program: [sh, go.sh]
            play: {args: [easy], keys: {up: north}, paint: [{lines: x.x, colors: {.: red}}]}
            """,
        )
        person = Person.running(self, "play", "game")
        person.answer("x\x1b[0;1;31m.\x1b[0mx", UP)
        person.wait_for("got north easy")


class TheTerminalIsRestored(Workspace):
    def test_after_ctrl_c(self):
        person = Person.running(self, *PACMAN)
        person.answer(MENU_PROMPT, CTRL_C)
        self.assertEqual(person.finish(), -signal.SIGINT)
        self.assertTrue(person.terminal_is_restored)

    def test_after_a_signal(self):
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGALRM, signal.SIGUSR1):
            with self.subTest(number):
                person = Person.running(self, *PACMAN)
                person.wait_for(MENU_PROMPT)
                self.assertFalse(person.terminal_is_restored)
                person.process.send_signal(number)
                self.assertEqual(person.finish(), -number)
                self.assertTrue(person.terminal_is_restored)

    def test_after_the_program_crashes_with_the_cursor_hidden(self):
        command = self.shell(r"printf '\033[?1049h\033[?25l'; kill -SEGV $$")
        person = Person.running(self, "play", "pacman", "--", *command)
        self.assertEqual(person.finish(), 1)
        self.assertTrue(person.terminal_is_restored)
        self.assertRegex(person.screen, r"\[\?1049l.*\[\?25h\n.*SIGSEGV")

    def test_while_suspended(self):
        script = f"set -m; {REHEARSE} play pacman; echo stopped; read a; fg"
        person = Person(self, ["sh", "-c", script])
        person.answer(MENU_PROMPT, CTRL_Z)
        person.wait_for("stopped\r\n")
        self.assertTrue(person.terminal_is_restored)
        person.answer("", "\r5\r")
        person.wait_for("Bye Bye")


class TakingOver(Workspace):
    def setUp(self):
        super().setUp()
        self.command = self.shell("echo id $$; while read a; do echo got $a; done")
        self.write(
            "a b.yaml",
            r"""
            turns:
              - {expect: 'id {{id:\d+}}', send: '{{id}}'}
              - {expect: 'got {{id}}', send: two}
              - {expect: wrong, send: three}
            exit: waiting
            """,
        )

    def test_a_failure_offers_a_command_that_hands_over_at_its_turn(self):
        message = self.rehearse("run", "a b.yaml", "--", *self.command).stdout
        [offered] = re.findall("rehearse (play .*)", message)
        person = Person.running(self, *shlex.split(offered))
        person.answer("got two\r\n", "mine\r")
        person.answer("got mine", CTRL_D)
        self.assertEqual(person.finish(), 0)
        self.assertRegex(person.screen, r"id (\d+)\n\1\ngot \1\ntwo\ngot two\nmine\ngot mine\n$")

    def play(self, *flags):
        return self.rehearse("play", "a b.yaml", *flags, "--", *self.command, input="mine\n")

    def test_it_can_hand_over_at_the_start_or_the_end(self):
        self.assertRegex(self.play("--until", "1").stdout, r"^id \d+\nmine\ngot mine\n$")
        self.assertRegex(self.play().stdout, "got three\nmine\ngot mine\n$")

    def test_a_turn_that_is_not_there_is_an_error(self):
        for turn, cause in (("5", "has 4 turns"), ("0", "from 1 up"), ("x", "whole number")):
            result = self.play("--until", turn)
            self.assertEqual(result.returncode, 2)
            self.assertIn(cause, result.stderr)


if __name__ == "__main__":
    unittest.main()
