"""Slips of wording, on an assignment other than the two games."""

import json
import random
import re
import shlex
import subprocess
import unittest

from bakery import GAMES, MAXIMUM, POINTS, REFERENCE, Bakery, recorded_cases, version_with
from workspace import REHEARSE, Workspace

# The fixed words of each message, as the source has them, and the start of a line that shows it.
MESSAGES = {
    "*** The Corner Bakery ***": "*** The", "Your name? ": "Your name", "Welcome, ": "Welcome",
    "What next?": "What next", "1. Add an item": "1. Add", "2. Show the basket": "2. Show",
    "3. Pay": "3. Pay", "Choice: ": "Choice", "Which item? ": "Which", "How many? ": "How many",
    "We do not sell ": "We do", "That is too few.": "That is too few", "Added ": "Added",
    "That is too many.": "That is too many", "The basket is empty.": "The basket",
    "In your basket:": "In your", "Total: ": "Total", "You get a discount.": "You get",
    "Please pay ": "Please", "Thank you, goodbye.": "Thank", "Unknown choice.": "Unknown",
}
FIVE_SLIPS = {
    "What next?": "What now?",
    "Please pay {due} cents.": "Amount due in cents: {due}",
    '    print("In your basket:")\n': "",
    'print("Thank you, goodbye.")': 'print("Thank you, goodbye."); print("Come again!")',
    "Choice: ": "> ",
}
MISTAKES = {
    "due >= 1000": "due > 1000",
    "count > 12": "count >= 12",
    "count < 1": "count < 0",
    "basket.get(item, 0) + count": "count",
    "due -= 100": "due -= 10",
    '"loaf": 350': '"loaf": 305',
    'print("Unknown choice.")': "pass",
    "We do not sell {item}": "We do not sell {choice}",
}


class Till(Bakery):
    def mark(self, edits, *flags, source=None):
        command = self.python(source or version_with(edits))
        self.result = self.rehearse("run", "suite", "--report", "json=report.json", *flags, "--", *command)
        report = json.loads(self.read("report.json"))
        self.slips = [entry for entry in report["cases"] if entry["verdict"] == "slip"]
        self.failed = {entry["file"][6:-5] for entry in report["cases"] if entry["verdict"] not in ("pass", "slip")}
        return report["score"]

    def assert_slips(self, edits, count):
        with self.subTest(edits):
            score = self.mark(edits)
            self.assertEqual((self.failed, len(self.slips)), (set(), count), self.result.stdout)
            self.assertEqual(score, MAXIMUM - count)

    def assert_wrong(self, edits, cases):
        with self.subTest(edits):
            self.mark(edits)
            self.assertLessEqual(set(cases.split()), self.failed, self.result.stdout)


class Forgiven(Till):
    def test_the_suite_has_no_pattern_and_the_reference_no_slip(self):
        self.assertNotIn("{{", "".join(recorded_cases().values()))
        self.assertEqual(self.mark({}), MAXIMUM)
        self.assertEqual(self.result.returncode, 0)

    def test_a_slip_is_an_entry_and_its_cases_pass(self):
        self.assert_slips({"Show the basket": "Show the baskett"}, 1)
        [slip] = self.slips
        self.assertEqual((slip["score"], slip["max_score"]), (-1, 0))
        self.assertRegex(slip["message"], r"expected \| 2\. Show the basket\n +printed \| 2\. Show the baskett\n")
        self.assertEqual(self.result.returncode, 1)

    def test_exact_forgives_nothing(self):
        self.assertEqual(self.mark({"What next?": "What now?"}, "--exact"), 0)
        self.assertEqual(self.slips, [])

    def test_without_the_key_nothing_is_forgiven(self):
        self.write("suite/suite.yaml", "version: 1")
        self.assertEqual(self.mark({"What next?": "What now?"}), 0)

    def test_other_words_around_the_same_values(self):
        self.assert_slips({"Added {count} of {item}.": "{count} {item} now in the bag"}, 1)
        self.assert_slips({"Welcome, {input('Your name? ')}!": "Hi {input('Your name? ')}, come in."}, 1)
        self.assert_slips({"  {count} x {item} at {PRICES[item]} cents": "{count} {item} ({PRICES[item]}c each)"}, 1)

    def test_a_misspelling_in_one_of_the_places(self):
        self.assert_slips({'print("What next?")': 'print("What nxt?" if basket else "What next?")'}, 1)

    def test_other_words_in_a_wrong_order_lose_only_the_cases_that_compare_it(self):
        swap = {'print("Thank you, goodbye.")': "pass", '    print(f"Please pay': '    print("Thank you, goodbye.")\n    print(f"Please pay'}
        for name in set(GAMES) - {"nothing"}:
            self.write(f"suite/{name}.yaml", self.read(f"suite/{name}.yaml") + "only: ['Please pay {{...}}']\n")
        for edits in (swap, {**swap, "Please pay {due} cents.": "Due: {due}"}):
            self.mark(edits)
            self.assertEqual(self.failed, {"nothing"}, self.result.stdout)

    def test_prompts(self):
        self.assert_slips({"How many? ": "Quantity: "}, 1)
        self.assertGreaterEqual(self.mark({'? "': '?\\n"', "Choice: ": "Choice:\\n"}), MAXIMUM - 1)

    def test_missing_lines_that_tell_nothing(self):
        for line in ("*** The Corner Bakery ***", "What next?", "2. Show the basket", "In your basket:", "Thank you, goodbye."):
            self.assert_slips({f'print("{line}")': "pass"}, 1)

    def test_extra_lines_that_tell_nothing(self):
        for line in ("*** The Corner Bakery ***", "3. Pay", "You get a discount.", "Thank you, goodbye."):
            for extra in ("Have a nice day!", "-" * 20, ""):
                self.assert_slips({f'print("{line}")': f'print("{extra}\\n{line}")'}, 1)

    def test_five(self):
        self.assert_slips(FIVE_SLIPS, 5)

    def test_they_cost_no_more_than_the_limit_or_than_they_would_have_lost(self):
        self.write("suite/suite.yaml", f"{{points: {POINTS}, slips: {{cost: 2, at_most: 3}}}}")
        self.assertEqual(self.mark(FIVE_SLIPS), MAXIMUM - 3)
        self.write("suite/suite.yaml", f"{{points: {POINTS}, slips: {{cost: 50}}}}")
        self.assertEqual(self.mark({"Unknown choice.": "Unknown option."}), MAXIMUM - 2 * POINTS)

    def test_random_rewordings_are_found_exactly(self):
        chance = random.Random(7)

        def word():
            return "".join(chance.choice("bdgklmprstvz") + chance.choice("aeiou") for _ in range(3))

        def reworded(text):
            last = list(re.finditer(r"[A-Za-z]{3,}", text))[-1]
            return chance.choice([
                re.sub(r"[A-Za-z]+", lambda _: word(), text),
                text[:last.start()] + word() + " " + text[last.start():],
                text[:last.end()] + last[0][-1] + text[last.end():],
                text.upper(),
            ])

        for _ in range(20):
            edits = {text: reworded(text) for text in chance.sample(list(MESSAGES), chance.randint(1, 6))}
            self.assert_slips(edits, len(edits))
            for text in edits:
                self.assertEqual(sum(f'"{MESSAGES[text]}' in slip["name"] for slip in self.slips), 1, edits)


class NotForgiven(Till):
    def test_a_mistake_loses_the_same_cases_with_slips_as_without(self):
        for old, new in MISTAKES.items():
            with self.subTest(new):
                score = self.mark({old: new})
                failed = self.failed
                self.assertTrue(failed and not self.slips, self.result.stdout)
                self.mark({old: new, **FIVE_SLIPS})
                self.assertEqual(self.failed, failed)
                self.assertEqual(self.mark({old: new, "What next?": "Next?"}), score - 1)

    def test_a_slip_and_a_wrong_value_in_one_message(self):
        score = self.mark({"Please pay {due}": "You owe {due}", "due -= 100": "due -= 10"})
        self.assertEqual((self.failed, score), ({"discount", "discount-edge"}, MAXIMUM - 2 * POINTS - 1))

    def test_one_message_for_another(self):
        self.assert_wrong({"too few": "too _", "too many": "too few", "too _": "too many"}, "too-few too-many")
        self.assert_wrong({"That is too few.": "Far too many!"}, "too-few too-many")
        self.assert_wrong({"You get a discount": "You get no discount"}, "discount")
        self.assert_wrong({"We do not sell": "We do sell"}, "not-sold")

    def test_one_text_for_two_messages(self):
        self.assert_wrong({"That is too few.": "Bad amount.", "That is too many.": "Bad amount."}, "too-few")
        self.assert_wrong({"Which item? ": "> ", "How many? ": "> "}, "one-item")

    def test_a_message_in_only_some_of_its_places(self):
        self.assert_wrong({'print("In your basket:")': 'len(basket) > 1 and print("In your basket:")'}, "same-item")

    def test_a_missing_line_that_tells_something(self):
        self.assert_wrong({'print("The basket is empty.")': "None"}, "empty")
        self.assert_wrong({'print(f"Total: {total()} cents")': "pass"}, "two-items")
        self.assert_wrong({'print("You get a discount.")': "pass"}, "discount")

    def test_values_left_out_or_reordered(self):
        self.assert_wrong({"Please pay {due} cents.": "Please pay."}, "nothing")
        self.assert_wrong({"Added {count} of {item}.": "Added {item}, {count}."}, "one-item")

    def test_a_message_that_only_one_input_shows(self):
        (self.folder / "suite/unknown-word.yaml").unlink()
        self.assert_wrong({"Unknown choice.": "Unknown choise."}, "unknown")

    def test_no_behaviour_earns_next_to_nothing(self):
        lines = [text.replace("{", "1{") for text in re.findall(r'print\("(.*)"\)', REFERENCE)]
        for turn in ("", "Choice: ", "What next?\n1. Add an item\n2. Show the basket\n3. Pay\nChoice: ", "\n".join(lines) + "\nChoice: "):
            with self.subTest(turn):
                source = f"while input({turn!r}) != '3': pass"
                self.assertLessEqual(self.mark({}, source=source), 0.15 * MAXIMUM)


class Told(Till):
    def test_mistakes_come_first_and_the_dearest_of_them_first(self):
        self.mark({"What next?": "What now?", "due -= 100": "due -= 10", "count > 12": "count >= 12"})
        headings = re.findall(r"^\d\. +(.*)", self.result.stdout, re.M)
        self.assertRegex("\n".join(headings), r"\ACosts 10 points in 2 cases.*\nCosts 5 points in 1 case.*\nA slip, which costs 1 point.*\Z")
        self.assertTrue(self.result.stdout.startswith("3 mistakes"))
        self.assertEqual(len(re.findall(r"printed \| Please pay", self.result.stdout)), 1)

    def test_the_command_under_a_failure_shows_that_failure(self):
        self.mark({"What next?": "What now?", "due -= 100": "due -= 10"})
        words = shlex.split(re.search("Run it again: (.*)", self.result.stdout)[1])
        again = self.rehearse(*words[1:])
        self.assertRegex(again.stdout, r"\A1 mistake:(.|\n)*printed \| Please pay")
        self.assertNotIn("part of the suite", again.stdout)

    def test_part_of_a_suite_says_that_its_marks_may_differ(self):
        self.mark({"What next?": "What now?"}, "--filter", "discount")
        self.assertIn("its marks may differ", self.result.stdout)
        self.mark({"What next?": "What now?"})
        self.assertNotIn("may differ", self.result.stdout)

    def test_hidden_cases_get_one_line(self):
        for name in GAMES:
            if name != "nothing":
                self.write(f"suite/{name}.yaml", self.read(f"suite/{name}.yaml") + "hidden: true\n")
        self.mark({"due -= 100": "due -= 10"})
        self.assertIn("pass   nothing\nFAIL   10 of 12 hidden cases passed (50 of 60)\n", self.result.stdout)


class Patterns(Workspace):
    CASE = r"""
        stdout: |
          Took {{:\d+}} ms
    """

    def test_the_reference_shows_what_a_pattern_stands_for(self):
        self.write("suite/suite.yaml", "program: [echo, Took 12 ms]")
        self.write("suite/a.yaml", self.CASE)
        [entry] = self.report("suite", ["echo", "Took ages"])
        self.assertRegex(entry["message"], r"expected \| Took 12 ms")
        self.assertNotIn("\\d", entry["message"])

    def test_without_a_reference_it_is_told_in_words(self):
        message = self.check(self.CASE, ["echo", "Took ages"], "wrong-output")["message"]
        self.assertIn("Took ‹a whole number› ms", message)
        self.assertNotIn("\\d", message)
        message = self.check(self.CASE.replace(r"\d+", r"1\d"), ["echo", "Took 7 ms"], "wrong-output")["message"]
        self.assertIn("‹a number of a set form›", message)


class FewValues(Workspace):
    def test_a_message_may_be_reworded_for_just_one_of_its_few_values(self):
        self.write("suite/suite.yaml", "slips: {cost: 0.5}")
        for number in range(1, 7):
            limit = 3 if number <= 3 else 6
            self.write(f"suite/{number}.yaml", f"stdin: '{number}'\nstdout: It is no more than {limit}.")
        source = "print('It is no more than 6.' if (n := int(input())) > 3 else %s)"
        for close, verdicts in (("'At most 3'", {"pass", "slip"}),
                                ("'At most 3' if n > 1 else 'It is no more than 3.'", {"pass", "wrong-output"})):
            entries = self.report("suite", self.python(source % close))
            self.assertEqual({entry["verdict"] for entry in entries}, verdicts)


class GradeBook(Workspace):
    """Another made-up assignment, with commands that are words and a table that has names in it."""

    SOURCE = """
marks = {}
while (words := input("> ").split()) != ["quit"]:
    if words[0] == "add":
        marks[words[1]] = int(words[2])
        print(f"{words[1].title()} has {words[2]}.")
    elif words[0] == "list":
        for name, mark in marks.items():
            print(f"{name:<10}{mark:>4}")
    else:
        print(f"Mean: {sum(marks.values()) / len(marks):.2f}")
print("Bye!")
"""

    def test_slips_are_told_from_mistakes(self):
        self.write("suite/suite.yaml", "{points: 10, slips: {}}")
        for number, game in enumerate(["add ann 50|list|mean", "add barbara 49|add cyd 100|list|mean", "add dee 7"]):
            typed = game.replace("|", "\n") + "\nquit\n"
            command = [REHEARSE, "record", f"suite/{number}.yaml", "--", *self.python(self.SOURCE)]
            subprocess.run(command, cwd=self.folder, input=typed.encode(), capture_output=True, check=True)
        for old, new, score in [
            ("Mean:", "Average:", 29), (":<10", ":<12", 29), ('print("Bye!")', "", 29),
            (":.2f", ":.1f", 10), ("{mark:>4}", "{mark + 1:>5}", 10), ("{words[1].title()}", "Ann", 10),
        ]:
            with self.subTest(new):
                entries = self.report("suite", self.python(self.SOURCE.replace(old, new)))
                self.assertEqual(sum(entry["score"] for entry in entries), score)


class NewSuites(Workspace):
    def test_record_and_import_say_how_to_turn_slips_on_once(self):
        self.write("example.txt", "Hello\n")
        for folder, command in (("a", ["record"]), ("b", ["import", "example.txt", "--out"])):
            said = [self.rehearse(*command, f"{folder}/{name}.yaml", "--", "echo", "Hello") for name in "xy"]
            first, second = [result.stdout + result.stderr for result in said]
            self.assertRegex(first, rf"{folder}/suite.yaml:\n  slips: ")
            self.assertNotIn("slips", second)


if __name__ == "__main__":
    unittest.main()
