"""Random programs: hindsight, players, repeats and the check of the draw."""

import unittest

from workspace import PYTHON, Workspace

# Guess a number from 1 to 9 in four tries.
GAME = """
    import random, sys
    secret = int(sys.argv[1]) if sys.argv[1:] else %(draw)s
    for _ in range(4):
        guess = int(input("guess? "))
        if guess == secret:
            print("right")
            break
        print("%(low)s" if guess < secret else "%(high)s")
    %(reveal)s
"""
SUITE = r"""
    version: 1
    program: [%s, reference.py]
    against: reference
    secret:
      find: it was {{n:\d+}}
      args: ["{{n}}"]
      range: {n: 1..9}
"""
BISECT = """
    import json, sys
    low, high = 1, 9
    for line in sys.stdin:
        turn = json.loads(line)
        if "higher" in turn["output"]:
            low = guess + 1
        if "lower" in turn["output"]:
            high = guess - 1
        guess = (low + high) // 2
        won = {"verdict": "pass" if "right" in turn["output"] else "wrong-output", "message": "Lost."}
        print(json.dumps(won if turn["ended"] else {"send": str(guess)}), flush=True)
"""
GUESSES = "turns: [{send: 5}, {send: 2}, {send: 8}, {send: 3}]\n"


class Hindsight(Workspace):
    def game(self, name="program.py", **changes):
        parts = {"draw": "random.randint(1, 9)", "low": "higher", "high": "lower",
                 "reveal": "print('it was', secret)", **changes}
        return self.python(GAME % parts, name)

    def setUp(self):
        super().setUp()
        self.game("reference.py")
        self.write("suite.yaml", SUITE % PYTHON)

    def player(self, source):
        return f"player: [{PYTHON}, {self.write('player.py', source)}]\n"

    def test_any_way_of_drawing_passes(self):
        for draw in ("random.randrange(9) + 1", "random.randint(1, 9)", "5"):
            with self.subTest(draw):
                self.check(GUESSES + "repeat: 10", self.game(draw=draw), "pass", "--exact")

    def test_hints_must_fit_the_revealed_secret(self):
        entry = self.check(GUESSES, self.game(draw="7", low="lower"), "wrong-output")
        self.assertEqual(entry["turn"], 2)
        self.assertIn("n = 7", entry["message"])

    def test_a_missing_or_impossible_secret_is_the_programs_failure(self):
        self.check(GUESSES, self.game(reveal=""), "wrong-output")
        self.check(GUESSES + "only: [higher, lower]", self.game(reveal=""), "wrong-output")
        entry = self.check(GUESSES, self.game(draw="10"), "wrong-output")
        self.assertIn("must be from 1 to 9", entry["message"])

    def test_a_run_that_stops_before_the_secret_must_fit_some_secret(self):
        case = "turns: [{send: 1}, {send: 9}]"
        self.check(case, self.game(draw="4"), "pass")
        self.check(case, self.game(draw="4", high="higher"), "wrong-output")

    def test_a_crash_before_the_secret_is_a_crash(self):
        self.check(GUESSES, self.game(draw="7", reveal="1 / 0"), "crashed")

    def test_only_leaves_other_lines_out(self):
        command = self.game(draw="7", low="hihger")
        self.check(GUESSES + "only: [lower]", command, "pass")
        self.check(GUESSES + "only: [higher]", command, "wrong-output")

    def test_a_broken_reference_is_not_the_programs_failure(self):
        self.python("raise ValueError", "reference.py")
        self.assertEqual(self.check(GUESSES, self.game(), "harness-error")["max_score"], 0)

    def test_a_repeat_fails_on_any_one_run(self):
        third_run = "open('runs', 'a').write('x'); print('it was', secret + (open('runs').read() == 'xxx'))"
        entry = self.check(GUESSES + "repeat: 9", self.game(draw="5", reveal=third_run), "wrong-output")
        self.assertIn("run 3 of 9", entry["message"])

    def test_a_player_answers_each_turn(self):
        self.check(self.player(BISECT) + "repeat: 10", self.game(), "pass")

    def test_a_player_may_fail_the_program(self):
        case = self.player(BISECT.replace("(low + high) // 2", "1"))
        self.assertIn("Lost.", self.check(case, self.game(draw="9"), "wrong-output")["message"])

    def test_a_player_may_ask_to_play_again_four_times(self):
        case = self.player("""
            input()
            open("runs", "a").write("x")
            print('{"verdict": "again"}')
        """)
        self.check(case, self.game(), "pass")
        self.assertEqual(self.read("runs"), "xxxxx")

    def test_a_players_crash_or_nonsense_is_our_fault(self):
        for source, cause in (
            ("1 / 0", "ZeroDivisionError"),
            ("print('hello')", "hello"),
            ("print('{\"send\": 5}')", "means nothing"),
            ("while True: input(); print('{\"send\": \"1\"}', flush=True)", "after the program"),
        ):
            with self.subTest(source):
                entry = self.check(self.player(source), self.game(), "harness-error")
                self.assertIn(cause, entry["message"])


DRAW = r"""
    #include <stdio.h>
    #include <stdlib.h>
    #include <sys/random.h>
    #include <time.h>
    int main(void) {
      unsigned seed;
      getrandom(&seed, sizeof seed, 0);
      srand(SEED);
      int x = rand() % 10 + 1, y = Y;
      printf("at %d,%d\n", x, y);
    }
"""
COVERS = r"""
    program: "true"
    against: reference
    secret:
      find: at {{x:\d+}},{{y:\d+}}
      args: ["{{x}}"]
    covers: {x: 1..10, y: 1..10}
    repeat: %d
"""


class Draw(Workspace):
    def draw(self, verdict, seed="seed", y="rand() % 10 + 1", repeat=2000):
        command = self.c(DRAW, f"-DSEED={seed}", f"-DY={y}")
        return self.check(COVERS % repeat, command, verdict)["message"]

    def test_an_even_draw_passes(self):
        self.assertEqual(self.draw("pass"), "")

    def test_a_value_that_never_comes_is_named(self):
        self.assertIn("10 is never drawn for y", self.draw("wrong-output", y="rand() % 9 + 1"))

    def test_a_value_outside_fails(self):
        self.assertIn("y = 0", self.draw("wrong-output", y="rand() % 10"))

    def test_axes_that_depend_on_each_other_fail(self):
        self.assertIn("independently", self.draw("wrong-output", y="x"))

    def test_seeding_with_the_clock_passes_and_a_fixed_seed_does_not(self):
        self.assertIn("throughout each second", self.draw("pass", seed="time(0)"))
        self.assertIn("the same secret", self.draw("wrong-output", seed="1"))

    def test_too_few_repeats_are_the_suites_fault(self):
        self.assertIn("too few", self.draw("harness-error", repeat=2))


if __name__ == "__main__":
    unittest.main()
