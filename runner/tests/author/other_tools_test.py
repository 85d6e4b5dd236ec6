"""Imported tests of GitHub Classroom, VPL, trycmd and Kattis follow the rules of their own tools."""

import json
import unittest

from workspace import PYTHON, Workspace


class Importing(Workspace):
    def imported(self, source, *flags):
        result = self.rehearse("import", source, "--out", "new", "--force", *flags)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stderr

    def assert_verdicts(self, table, command=(), *flags):
        """The last of each row says whether its case passes."""
        for row, entry in zip(table, self.report("new", command, *flags), strict=True):
            self.assertNotEqual(entry["verdict"], "harness-error", entry["message"])
            self.assertEqual(entry["verdict"] == "pass", row[-1], f"{row}\n{entry['message']}")


class Classroom(Importing):
    def autograding(self, tests):
        return self.imported(self.write("autograding.json", json.dumps({"tests": tests}, indent=2)))

    def test_comparisons(self):
        table = [
            ("exact", "5", " 5\r\n\n", True),
            ("exact", "a\nb", "a \nb", False),
            ("exact", "a", "A", False),
            ("included", "5", "15", True),
            ("anything", "a\r\nb", "xa\nby", True),
            ("included", "6", "5", False),
            ("regex", r"^(?=.*b)a\d", "a1 b\n", True),
            ("regex", "^b", "a\nb", False),
            ("regex", "a.b", "a\nb", False),
            ("regex", "a[^]b$", "a\nb\n", True),
        ]
        for row in table:
            with self.subTest(row):
                self.autograding([{"name": "T", "run": "cat", "input": row[2], "output": row[1], "comparison": row[0]}])
                self.assert_verdicts([row])

    def test_a_build_is_made_again_after_a_test_has_removed_it(self):
        self.write("ann/Makefile", "sum:\n\ttouch sum\n")
        commands = [("make", "rm sum"), ("make", "ls sum"), ("", "ls sum")]
        self.autograding([{"name": "T", "setup": setup, "run": run} for setup, run in commands])
        self.assert_verdicts([(True,)] * 3, (), "--submission", "ann")

    def test_settings_of_a_workflow_that_are_left_out_are_named(self):
        said = self.imported(self.write("classroom.yml", """
            env: {A: 1}
            jobs:
              grade:
                defaults: {run: {shell: bash}}
                steps:
                  - uses: classroom-resources/autograding-command-grader@v1
                    with: {test-name: T, command: ls, colour: red}
            """))
        for line, key in ((1, "env"), (4, "defaults"), (7, "colour")):
            self.assertRegex(said, f"classroom.yml:{line}: .*{key}")

    def test_tests_share_a_folder_and_both_commands_must_succeed(self):
        said = self.autograding([
            {"name": "Builds", "setup": "gcc -o sum sum.c", "run": "./sum; touch ran; false", "input": "1 1", "points": 1},
            {"name": "Sum", "run": "test -f ran && ./sum", "input": "2 3\n", "output": "5", "points": 2},
            {"name": "Setup fails", "setup": "false", "run": "true", "points": 4},
            {"name": "Waits", "run": "./sum", "timeout": 0.01, "points": 8},
            {"name": "Installs", "setup": "sudo -H pip3 install pytest", "run": "true"},
        ])
        self.assertRegex(said, r"autograding.json:\d\d: warning: this test seems to need root or the network")
        self.write("ann/sum.c", '#include <stdio.h>\nint main(void) { int a, b; scanf("%d%d", &a, &b); printf("%d", a + b); }')
        self.write("ann/other.c", "this does not compile")
        entries = [self.report(f"new/{name}.yaml", [], "--submission", "ann")[0] for name in ("1-builds", "2-sum", "3-setup-fails", "4-waits")]
        self.assertEqual([(entry["score"], entry["max_score"]) for entry in entries], [(0, 1), (2, 2), (0, 4), (0, 8)])

    def test_a_workflow(self):
        workflow = """
            on: [push]
            jobs:
              grade:
                steps:
                  - uses: actions/checkout@v4
                  - uses: classroom-resources/autograding-io-grader@v1
                    with: {test-name: Trims, command: wc -c, input: "ab\\n", expected-output: 2, comparison-method: exact, max-score: 3}
                  - uses: classroom-resources/autograding-io-grader@v1
                    with: {test-name: Keeps, command: printf 'a\\r\\nb', expected-output: "a\\nb", comparison-method: contains}
                  - uses: classroom-resources/autograding-command-grader@v1
                    with: {test-name: Runs, command: exit 1}
                  - uses: classroom-resources/autograding-python-grader@v1
            """
        self.write("repo/.github/workflows/classroom.yml", workflow)
        self.assertIn("classroom.yml:12: warning: this step is neither", self.imported("repo", "--from", "classroom"))
        self.assert_verdicts([[True], [False], [False]])


class Vpl(Importing):
    def test_the_four_kinds_of_output(self):
        table = [
            ('"five"', "five", True),
            ('"five"', "Five", False),
            ('"five"', "five ", False),
            ('*"five"', "It is five", True),
            ("/^f.*E/i", "first\nline", True),
            ("/^line$/", "first\nline", False),
            ("/^line$/m", "first\nline", True),
            ("5", "Sum: 5", True),
            ("5", "5.0", False),
            ("5", "It is 5.", False),
            ("5", "2 + 3 is 5", False),
            ("* 5", "2 + 3 is 5", True),
            ("3.1416", "3.14159", True),
            ("3.14", "3.14159", False),
            ("Hello, World", "I say: hello world!", True),
            ("Hello World", "hello world again", False),
            ("6\noutput =five", "FIVE", True),
        ]
        self.imported(self.write("vpl_evaluate.cases", "".join(f"Case = {row[0][:3]!a}\ninput ={row[1]}\nOutput ={row[0]}\n\n" for row in table)))
        self.assert_verdicts(table, ["cat"])

    def test_the_other_keys(self):
        cases = """
            case = Either
            expected exit code = 3
            program arguments = 3 "a b"
            grade reduction = 25%
            output = never
            case = Marked
            program arguments = 0
            fail message = Mind the spaces.
            input end = END
            input = one
            output = two END
            output = one output two
            case = Swallowed
            program arguments = 0
            input = 1
            END
            output = 1
            fail message = not a key here
            case = Some students
            variation = B
            output = 1
            """
        said = self.imported(self.write("a.cases", cases))
        for warning in (":18: warning: VPL takes this line for more of the output", ":20: warning: rehearse gives all", ":4: warning: the file does not give"):
            self.assertIn("a.cases" + warning, said)
        either, marked, swallowed = self.report("new", self.shell("cat; exit $1"))
        self.assertEqual((either["score"], marked["hidden"], swallowed["verdict"]), (2.5, True, "wrong-output"))
        self.assertEqual(marked["verdict"], "pass")
        self.assertIn("Hint: Mind the spaces.", self.report("new", ["true"])[1]["message"])


class Trycmd(Importing):
    def test_patterns_never_backtrack(self):
        table = [
            ("a [..]ms\n", "a 12ms\n", True),
            ("[..]b", "abab", False),
            ("a\n", "a", False),
            ("a\n", "a \n", False),
            ("a\n...\nz\n", "a\nb\nc\nz\n", True),
            ("...\nb\nc\n", "b\nb\nc\n", False),
            ("a\n...\n", "a\nb\n", True),
            ("a/b[EXE]\n", "a\\b\r\n", True),
        ]
        for index, (expected, printed, _) in enumerate(table):
            self.write(f"old/{index}.toml", f"bin.name = 'tool'\nstdin = {json.dumps(printed)}\nstdout = {json.dumps(expected)}")
        self.imported("old", "--from", "trycmd")
        self.assert_verdicts(table, ["cat"])

    def test_a_page_with_folders(self):
        page = """
            Text, and a block that is not a test:
            ```rust
            $ tool -c 'exit 9'
            ```
            ```console
            $ WORD=hi tool -c
            > 'cat in.txt; echo $WORD >out.txt; pwd'
            given
            [CWD]

            $ ls
            $ tool -c 'echo bad number >&2; exit 2'
            ? failed
            bad number

            ```
            """
        self.write("README.in/in.txt", "given\n")
        self.write("README.out/out.txt", "h[..]\n")
        self.assertIn("README.md:11: warning: ls is not tool", self.imported(self.write("README.md", page), "--from", "trycmd"))
        self.assert_verdicts([[True]], ["sh"])
        self.write("README.out/out.txt", "ho\n")
        self.imported("README.md", "--from", "trycmd")
        self.assert_verdicts([[False]], ["sh"])

    def test_the_keys_of_a_run(self):
        table = [
            ("args = ['-c', 'echo unchecked; exit 3']\nstatus.code = 3", True),
            ("args = \"-c 'exit 3'\"", False),
            ("args = ['-c', 'kill $$']\nstatus = 'interrupted'", True),
            ("args = ['-c', 'kill $$']\nstatus = 'failed'", False),
            ("args = ['-c', 'echo a >&2']\nstderr = \"b\\n\"", False),
            ("args = ['-c', 'echo a >&2']\nstderr-to-stdout = true\nstdout = \"a\\n\"", True),
            ("args = ['-c', 'echo $A$TZ']\nenv.add.A = 'a'\nenv.remove = ['TZ']\nstdout = \"a\\n\"", True),
            ("args = ['-c', 'cat f; pwd']\nfs.base = 'tree'\nfs.cwd = 'tree/sub'\nstdout = \"f[ROOT]/sub\\n\"", True),
            ("args = ['-c', 'echo beside']", False),
        ]
        self.write("old/tree/sub/f", "f")
        self.write("old/8.stdout", "other\n")
        for index, (text, _) in enumerate(table):
            self.write(f"old/{index}.toml", f"bin.name = 'tool'\n{text}")
        self.imported("old", "--from", "trycmd")
        self.assert_verdicts(table, ["sh"])


GUESSING = r"""
#include <cstdio>
int main(int, char** args) {
  int secret, guess;
  fscanf(fopen(args[1], "r"), "%d", &secret);
  for (int round = 0; round < 10 && scanf("%d", &guess) == 1; ++round) {
    puts(guess == secret ? "correct" : guess < secret ? "higher" : "lower");
    fflush(stdout);
    if (guess == secret) return 42;
  }
  return 43;
}
"""
GUESSER = r"""
#include <stdio.h>
int main(void) {
  char reply[20] = "";
  for (int low = 1, high = 1000; reply[0] != 'c';) {
    int guess = (low + high) / 2;
    printf("%d\n", guess);
    fflush(stdout);
    if (scanf("%19s", reply) != 1) return 1;
    if (reply[0] == 'h') low = guess + 1; else high = guess - 1;
  }
}
"""


class Kattis(Importing):
    def test_the_default_validator(self):
        table = [
            ("", "Yes 2", "YES\n\n 2", True),
            ("", "2.5", "2.50", False),
            ("", "1 2", "1", False),
            ("", "1", "1 2", False),
            ("case_sensitive", "Yes", "YES", False),
            ("space_change_sensitive", "a\n", "a", False),
            ("float_tolerance 0.01", "Yes 2.5", "YES  2.51e0", True),
            ("float_absolute_tolerance 0.01", "100", "100.5", False),
            ("float_relative_tolerance 0.01", "100", "100.5", True),
            ("float_relative_tolerance 0.01", "0", "0.001", False),
        ]
        for index, (flags, answer, printed, _) in enumerate(table):
            self.write(f"p/data/secret/{index}/testdata.yaml", f"output_validator_flags: '{flags}'")
            self.write(f"p/data/secret/{index}/a.in", printed.encode())
            self.write(f"p/data/secret/{index}/a.ans", answer.encode())
        self.assertIn("problem.yaml:1: warning: the package has no time limit", self.imported(self.write("p/problem.yaml", "name: P")))
        self.assert_verdicts(table, ["cat"])
        self.assertTrue(all(entry["hidden"] for entry in self.report("new", ["cat"])))

    def test_a_validator_of_the_problems_own(self):
        self.write("p/problem.yaml", "validation: custom\nvalidator_flags: 42\nlimits: {time_limit: 2}")
        self.write("p/data/sample/1.in", "12\n")
        self.write("p/data/sample/1.ans", "3\n")
        validator = """
            import sys
            open(sys.argv[3] + "judgemessage.txt", "w").write("for staff")
            sys.exit(int(sys.argv[4]) if int(open(sys.argv[1]).read()) % int(input()) == 0 else 43)
            """
        self.write("p/output_validators/divides/check.py", validator)
        self.imported("p", "--from", "kattis")
        entries = [self.report("new", ["echo", answer])[0] for answer in ("4", "5", "0")]
        self.assertEqual([entry["verdict"] for entry in entries], ["pass", "wrong-output", "harness-error"])
        self.assertNotIn("for staff", entries[1]["message"])

    def test_an_interactive_problem(self):
        self.write("p/problem.yaml", "validation: custom interactive")
        self.write("p/data/secret/1.in", "731\n")
        self.write("p/data/secret/1.ans", "")
        self.write("p/output_validators/guess/validate.cc", GUESSING)
        self.imported("p", "--from", "kattis")
        self.write("class/right/a.c", GUESSER)
        self.write("class/slow/a.c", GUESSER.replace("(low + high) / 2", "low"))
        self.write("class/unflushed/a.c", GUESSER.replace("fflush(stdout);", ""))
        self.write("class/fails/a.c", GUESSER.replace("  }\n}", "  }\nreturn 1; }"))
        self.assertEqual(self.rehearse("grade", "new", "class", "--out", "out", "-j", "8").returncode, 0)
        verdicts = {entry["id"]: entry["cases"][0]["verdict"] for entry in json.loads(self.read("out/results.json"))["submissions"]}
        self.assertEqual(verdicts, {"right": "pass", "slow": "wrong-output", "unflushed": "wrong-output", "fails": "wrong-exit"})


class AnyFormat(Importing):
    def test_bad_sources_are_refused_and_nothing_is_written(self):
        for name, text, told in (
            ("a.json", '{"tests": [', "not a list of tests"),
            ("a.json", '{"tests": []}', "holds no test"),
            ("a.toml", "bin.name = \n", "a.toml:1: "),
            ("a.cases", "case = a\ngrade reduction = much\noutput = 1", "a.cases:2: "),
            ("a.t", "no command", "holds no test"),
        ):
            result = self.rehearse("import", self.write(name, text), "--out", "new")
            self.assertEqual(result.returncode, 2)
            self.assertIn(told, result.stderr)
        self.assertIn("did you mean 'cram'", self.rehearse("import", "a.t", "--from", "crams", "--out", "new").stderr)
        self.assertFalse((self.folder / "new").exists())

    def test_one_file_can_take_all_the_cases_and_the_reference_is_tried(self):
        self.write("a.cases", "case = One\ninput = 1\noutput = 2\ncase = Two\ninput = 2\noutput = 4\n")
        command = ["import", "a.cases", "--out", "all.yaml", "--", PYTHON, self.write("a.py", "print(2 * int(input()))")]
        self.assertIn("The reference passes.", self.rehearse(*command).stderr)
        self.assertEqual([(entry["name"], entry["verdict"]) for entry in self.report("all.yaml")], [("One", "pass"), ("Two", "pass")])
        self.assertIn("add --force", self.rehearse(*command).stderr)


if __name__ == "__main__":
    unittest.main()
