"""Files, steps and looser checks: each passes a right program and fails a wrong one, everywhere."""

import json
import os
import unittest

from grading import Grading
from workspace import PYTHON, Workspace

# A made-up to-do list. With WRONG set, each of its commands has a mistake.
TODO = r"""
import os, sys
WRONG = {wrong}
tasks = open("todo.txt").read().splitlines() if os.path.exists("todo.txt") else []
command, *rest = sys.argv[1:] or ["talk"]
def save():
    open("todo.txt", "w").write("".join(task + "\n" for task in (tasks[-1:] if WRONG else tasks)))
if command == "add":
    tasks += rest
    save()
    print("Added as", 100 + len(tasks))
elif command == "show":
    print(tasks[int(rest[0]) - (102 if WRONG else 101)])
elif command == "list":
    print(*(tasks[::-1] + ["Error"] if WRONG else tasks), sep="\n")
elif command == "shuffled":
    print(*sorted(tasks[WRONG:], key=len), sep="\n")
elif command == "mean":
    print("Mean:", sum(map(len, tasks)) / (len(tasks) + WRONG))
elif command == "done":
    print("No such task.", file=sys.stdout if WRONG else sys.stderr)
    sys.exit(0 if WRONG else 3)
elif command == "export":
    open("todo.tmp", "w").close()
    open("todo.bin", "wb").write(bytes([0, 255, len(tasks) + WRONG]))
    WRONG or os.remove("todo.tmp")
elif command == "where":
    print(len(os.listdir()) + WRONG < 4 and not WRONG)
    open("litter", "w").close()
else:
    while True:
        tasks.append(input("Task? "))
        save()
        print("You have", len(tasks) + WRONG, "tasks")
"""
JUDGE = """
import json, sys
run = json.load(sys.stdin)
right = run["files"]["todo.txt"].split() == ["milk", "bread", "eggs", "tea"] and run["exit"] == 0
print(json.dumps({"verdict": "pass" if right else "wrong-output", "message": "Tasks were lost."}))
"""
PLAYER = """
import json, sys
for line in sys.stdin:
    turn = json.loads(line)
    verdict = {"verdict": "pass" if "4 tasks" in turn["output"] else "wrong-output", "message": "It miscounts."}
    print(json.dumps({"send": "tea"} if turn["turn"] == 1 else verdict), flush=True)
"""

# Each with the verdict that the wrong program gets, and a part of the explanation.
CASES = {
    "files": ("args: [list]\nstdout: \"a\\nb\\n\"\nfiles: {todo.txt: {from: data/two.txt}}", "wrong-output", "todo.txt"),
    "creates": ('args: [add, tea]\ncreates: {todo.txt: "milk\\n{{...}}\\ntea\\n"}', "wrong-output", "The file todo.txt is wrong"),
    "absent": ("args: [export]\ncreates: {todo.tmp: {absent: true}}", "wrong-output", "todo.tmp should not be there"),
    "same_as": ("args: [export]\ncreates: {todo.bin: {same_as: data/todo.bin}}", "wrong-output", "byte 3 is wrong"),
    "steps": (
        "steps:\n- {args: [add, tea], stdout: 'Added as {{id:\\d+}}'}\n- {args: [show, '{{id}}'], stdout: tea}",
        "wrong-exit|crashed",
        "in step 2",
    ),
    "shell": ("shell: mkdir sub; cp todo.txt sub; cd sub; \"$PROGRAM\" list | wc -l\nstdout: 3", "wrong-output", "should be 3, not 4"),
    "fresh": ("folder: fresh\nargs: [where]\nstdout: 'True'\nrepeat: 3", "wrong-output", "False"),
    "contains": ("args: [list]\nstdout: {contains: [milk, 'e{{:g+}}s']}", "wrong-output", 'should come after "milk"'),
    "lacks": ("args: [list]\nstdout: {lacks: Error}", "wrong-output", '"Error" should not be there'),
    "any_order": ('args: [shuffled]\nstdout: {any_order: "{{:.+}}\\neggs\\nmilk"}', "wrong-output", "any order"),
    "numbers": ("args: [mean]\nnumbers: 0.001\nstdout: 'Mean: 4.333'", "wrong-output", "should be 4.333, not 3.25"),
    "stderr": ("args: [done]\nstderr: {expect: No such task.}\nexit: any", "wrong-output", "standard error"),
    "nonzero": ("args: [done]\nstdin: ''\nexit: nonzero", "wrong-exit", "with status 0"),
    "hint": ("args: [list]\nstdout: {lacks: Error}\nhint: Print the tasks alone.", "wrong-output", "Hint: Print the tasks alone."),
    "cases": ("args: [list]\nstdout: {lacks: '{{word}}'}\ncases: [snippets: {word: Err}, snippets: {word: ror}]", "wrong-output", "should not be there"),
    "judge": ("args: [add, tea]\njudge: [python3, judge.py]", "wrong-output", "Tasks were lost."),
    "player": ("player: [python3, player.py]", "wrong-output", "It miscounts."),
    "waiting": (
        'turns: [{expect: {lacks: Error}, prompt: "Task? ", send: tea}]\nexit: waiting\ncreates: {todo.txt: {contains: [milk, tea]}}',
        "wrong-output",
        '"milk" is missing',
    ),
    "reference": (
        "against: reference\nprogram: [python3, ../right/todo.py]\nsteps: [args: [add, a], args: [add, b]]\ncreates: [todo.txt]",
        "wrong-output",
        "should be 105, not 102",
    ),
}


class EveryKey(Grading):
    def setUp(self):
        Workspace.setUp(self)
        self.write("suite/suite.yaml", 'files: {todo.txt: "milk\\nbread\\neggs\\n"}')
        self.write("suite/data/two.txt", "a\nb\n")
        self.write("suite/data/todo.bin", bytes([0, 255, 3]))
        self.write("suite/judge.py", JUDGE)
        self.write("suite/player.py", PLAYER)
        for name, (text, _, _) in CASES.items():
            self.write(f"suite/{name}.yaml", text)
        for folder, wrong in (("right", 0), ("class/right", 0), ("wrong", 1), ("class/wrong", 1)):
            self.write(f"{folder}/todo.py", TODO.format(wrong=wrong))

    def assert_marked_rightly(self, right, wrong):
        self.assertEqual(len(right), len(CASES) + 1)
        for entry in right:
            self.assertEqual(entry["verdict"], "pass", entry["message"])
        for entry in wrong:
            _, verdict, explanation = CASES[os.path.basename(entry["file"]).removesuffix(".yaml")]
            self.assertRegex(entry["verdict"], verdict, entry["message"])
            self.assertIn(explanation, entry["message"])

    def test_as_a_command_which_leaves_the_directory_as_it_was(self):
        before = sorted(self.folder.rglob("*"))
        right, wrong = (self.report("suite", [PYTHON, f"{name}/todo.py"], "-j", "8") for name in ("right", "wrong"))
        self.assert_marked_rightly(right, wrong)
        self.assertEqual(sorted(self.folder.rglob("*")), before)
        self.assertEqual([entry["step"] for entry in wrong if entry["name"] in ("lacks", "steps")], [1, 2])

    def test_in_a_class_with_the_sandbox_and_without(self):
        for flags in ([], ["--no-sandbox"]):
            self.grade("-j", "8", *flags)
            self.assert_marked_rightly(self.results()["right"]["cases"], self.results()["wrong"]["cases"])

    def test_grading_again_runs_only_the_case_whose_files_have_changed(self):
        self.grade()
        self.assertIn("0 cases run", self.grade().stdout)
        self.write("suite/judge.py", JUDGE.replace('"tea"]', '"coffee"]'))
        self.write("suite/creates.yaml", "args: [add, tea]\ncreates: {todo.txt: tea}")
        self.assertIn("0 cases run", self.grade().stdout)
        self.assertEqual(self.scores(), {"right": len(CASES) - 1, "wrong": 1})
        self.write("suite/data/two.txt", "a\nc\n")
        self.assertIn("2 cases run", self.grade().stdout)

    def test_a_copy_for_students_gives_the_same_verdicts(self):
        result = self.rehearse("export", "student", "suite", "--out", "handout", "--reference")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assert_marked_rightly(*(self.report("handout", [], "--submission", name) for name in ("right", "wrong")))


class FreshFolders(Workspace):
    CASE = "files: {in.txt: hello}\nstdout: hello\ncreates: {out.txt: {absent: true}}"

    def test_a_command_still_finds_its_program(self):
        self.write("package/reader.py", "print(open('in.txt').read())")
        self.write("in.txt", "not this one")
        java = 'class Main { public static void main(String[] a) throws Exception { System.out.println(java.nio.file.Files.readString(java.nio.file.Path.of("in.txt"))); } }'
        for command in (
            self.python("import package.reader"),
            [PYTHON, "-m", "package.reader"],
            self.java(java),
            ["env", "A=1", "java", "Main"],
            ["timeout", "100", *self.c('int main() { return system("cat in.txt"); }')],
            ["cat", "in.txt"],
        ):
            with self.subTest(command):
                self.check(self.CASE, command, "pass")
        self.assertFalse(list(self.folder.rglob("__pycache__")))
        self.assertIn("cannot start", self.check(self.CASE, ["./missing"], "harness-error")["message"])

    def test_the_folder_holds_just_the_files_and_is_the_same_in_each_step(self):
        self.write("data/deep/a.yaml", "not: a case")
        case = """
            files: {copy: {from: data}, empty/: "", run.sh: "#!/bin/sh\\necho ran"}
            steps:
              - {shell: 'find . | sort; ./run.sh; pwd >here', stdout: ".\\n./copy\\n./copy/deep\\n./copy/deep/a.yaml\\n./empty\\n./run.sh\\nran\\n"}
              - {shell: 'test "$(cat here)" = "$(pwd)" && test "$HOME" = "$PWD"'}
            """
        self.check(case, [], "pass")
        self.assertEqual([entry["verdict"] for entry in self.report(".")], ["pass"])

    def test_a_capture_is_never_taken_for_a_command(self):
        case = """
            steps:
              - {shell: "echo 'id $(touch evil); x'", stdout: 'id {{id:.*}}'}
              - {shell: 'echo "{{id}}"; cat', stdin: '{{id}}', stdout: "{{id}}\\n{{id}}"}
            creates: {evil: {absent: true}}
            """
        self.check(case, [], "pass")

    def test_a_given_file_replaces_a_link_and_does_not_follow_it(self):
        target = self.folder / self.write("precious/data", "mine")
        case = f"""
            steps:
              - shell: ln -s {target} data; ln -s {target.parent} folder
              - {{files: {{data: new, folder/data: newer}}, shell: cat data folder/data, stdout: newnewer}}
            """
        self.check(case, [], "pass")
        self.assertEqual(target.read_text(), "mine")

    def test_a_created_file_that_is_no_ordinary_one_is_a_plain_failure(self):
        secret = self.folder / self.write("secret/out.txt", "swordfish")
        self.write("student/main.py", "")
        for line, told in {
            f"ln -s {secret} d/out.txt": "is a link",
            f"rmdir d; ln -s {secret.parent} d": "is a link",
            "mkfifo d/out.txt": "is a pipe or a device",
            "mkdir d/out.txt": "is a folder",
            "truncate -s 17M d/out.txt": "too large to check: the limit is 16MB",
            "true": "is not there",
        }.items():
            for flags in ([], ["--submission", "student"]):
                with self.subTest(line):
                    entry = self.check(f"shell: mkdir d; {line}\ncreates: {{d/out.txt: swordfish}}", [], "wrong-output", *flags)
                    self.assertIn(told, entry["message"])
        flood = "shell: truncate -s 60M a b\ncreates: [a]"
        self.assertIn("more than 64MB of files", self.check(flood, [], "memory-limit")["message"])

    def test_bad_keys_are_refused_with_their_place(self):
        for text, told in {
            "files: {../a: x}\nexit: 0": "leaves the case's folder",
            "files: {/etc/a: x}\nexit: 0": "leaves the case's folder",
            "creates: {a/../../b: x}": "leaves the case's folder",
            "creates: [/etc/passwd]": "leaves the case's folder",
            "files: {a: {from: nowhere}}\nexit: 0": "there is no 'nowhere'",
            "files: {a: {from: /dev/zero}}\nexit: 0": "not an ordinary file",
            "files: {a: x, a/b: y}\nexit: 0": "both a file and a folder",
            "creates: {a: {sameas: b}}": "did you mean 'same_as'",
            "stdout: {contain: a}": "did you mean 'contains'",
            "stdout: {contains: ''}": "would check nothing",
            "stdout: {compare: diff, with: a}": "cannot be 'diff'",
            "steps: []": "from 1 to",
            "steps: [points: 2]": "a step cannot have `points`",
            "steps: [exit: 0]\nstdout: a": "belongs to one of them",
            "cases: [cases: []]": "cannot be nested",
            "cases: [{exit: 0}, {name: b}]": "checks nothing",
            "stderr: No such task": "stderr: {expect: TEXT}",
        }.items():
            with self.subTest(text):
                result = self.rehearse("run", self.write("a.yaml", text), "--", "true")
                self.assertRegex(result.stderr, r"a.yaml:\d+:\d+: ")
                self.assertIn(told, result.stderr)

    def test_one_of_a_files_cases_can_be_run_again(self):
        self.write("a.yaml", "cases: [{args: [a], stdout: a}, {args: [b], stdout: c}]")
        self.assertIn("Run it again: rehearse run 'a.yaml#2' -- echo", self.rehearse("run", "a.yaml", "--", "echo").stdout)
        self.assertEqual([(entry["name"], entry["line"]) for entry in self.report("a.yaml#2", ["echo"])], [("a 2", 1)])
        self.assertIn("it holds 2 cases", self.rehearse("run", "a.yaml#3", "--", "echo").stderr)


class LooserChecks(Workspace):
    def assert_verdicts(self, table):
        """Each row has a case's keys, what is printed, and whether that passes."""
        listed = "".join(f"- {{{keys}, stdin: {json.dumps(printed)}}}\n" for keys, printed, _ in table)
        for row, entry in zip(table, self.report(self.write("all.yaml", "cases:\n" + listed), ["cat"]), strict=True):
            self.assertEqual(entry["verdict"], "pass" if row[2] else "wrong-output", f"{row}\n{entry['message']}")

    def test_parts(self):
        self.assert_verdicts([
            ("stdout: {contains: [a, a]}", "a\n", False),
            ("stdout: {contains: [a, a]}", "a a\n", True),
            ('stdout: {contains: "b\\nc"}', "ab  \r\ncd\n", True),
            ('stdout: {contains: "5\\n"}', "55 left\n", False),
            ('stdout: {contains: "is 5\\n"}', "It is 5", True),
            ('stdout: {contains: "\\n5"}', "15\n", False),
            ('stdout: {contains: "\\n5"}', "1\n5\n", True),
            ('stdout: {contains: " 5 "}', "a 55 b\n", False),
            ('stdout: {contains: " 5 "}, ignore: spacing', "a   5\n", True),
            ("stdout: {contains: MILK}", "milk", False),
            ("stdout: {contains: MILK}, ignore: case", "milk", True),
            ("stdout: {contains: grid}, accept: [[grid, gird]]", "a gird", True),
            ("stdout: {contains: 'x {{5 +- 1}}'}", "x 15, x 5.5", True),
            ("stdout: {contains: a}", "", False),
            ("stdout: {lacks: a}", "", True),
            ("stdout: {lacks: error}, ignore: case", "An ERROR", False),
            ("stdout: {lacks: [x, '{{:\\d}}']}", "a\nb 7\n", False),
            ("stdout: {contains: b}, only: [a]", "a\nb\n", True),
        ])

    def test_any_order(self):
        self.assert_verdicts([
            ('stdout: {any_order: "a\\nb\\na"}', "a\na\nb\n", True),
            ('stdout: {any_order: "a\\nb\\na"}', "a\nb\nb\n", False),
            ('stdout: {any_order: "a\\nb"}', "b\na\nc\n", False),
            ('stdout: {any_order: "a\\n{{...}}\\nb"}', "b\na\nc\n", True),
            ('stdout: {any_order: "{{:[ab]}}\\n{{:a}}"}', "a\nb\n", True),
            ('stdout: {any_order: "{{:[ab]}}\\n{{:a}}"}', "b\nb\n", False),
            ('stdout: {any_order: "A\\nb"}, ignore: [case, blank-lines]', "B\n\na", True),
            ('stdout: {any_order: "1\\n2"}, numbers: 0.01', "2.001\n1.0\n", True),
            ("stdout: {contains: a 3.1}, numbers: 0.001", "a 3.1001", True),
            ("stdout: {contains: a 3.1}, numbers: 0.001", "a 3.19", False),
        ])

    def test_numbers(self):
        self.assert_verdicts([
            (f"numbers: 0.001, stdout: {json.dumps(expected)}", printed, passes)
            for expected, printed, passes in [
                ("pi 3.1416", "pi 3.14159", True),
                ("0.5", "0.501", True),
                ("0.5", "0.5011", False),
                ("10000", "10009", True),
                ("10000", "10011", False),
                ("1500", "1.5e3", True),
                ("0", "-0.0", True),
                ("5", "-5", False),
                ("a 1 b", "a 1.0 c", False),
                ("1 2", "1", False),
                ("1", "nan", False),
                ("{{...}}\nsum 2\n{{:\\w+}} 3", "x\nsum 2.0001\nmean 3.0001", True),
                ("{{...}}\nsum 2", "x\nsum 2.1", False),
            ]
        ])
        entry = self.check("numbers: 0.01\nstdout: 1.5 and 2.5", ["echo", "1.5001 and 2.9"], "wrong-output")
        self.assertIn("The number should be 2.5, not 2.9.", entry["message"])

    def test_nonzero_is_not_a_crash(self):
        self.check("exit: nonzero", ["false"], "pass")
        self.check("exit: nonzero", self.python("raise ValueError"), "crashed")
        self.check("exit: nonzero", ["sh", "-c", "kill -SEGV $$"], "crashed")
        self.check("exit: nonzero\nstderr: {expect: {contains: ValueError}}", self.python("raise ValueError"), "pass")

    def test_a_broken_judge_or_player_is_not_the_students_fault(self):
        for judge in ("[sh, -c, 'echo oops >&2; exit 1']", "[echo, yes]", "./missing"):
            self.assertIn("the judge", self.check(f"judge: {judge}", ["true"], "harness-error")["message"])
        self.write("stop.sh", """read a; echo '{"stop": true}'""")
        self.assertIn("without a verdict", self.check("player: [sh, stop.sh]", ["cat"], "harness-error")["message"])

    def test_a_judge_runs_beside_its_case_and_outranks_part_credit(self):
        self.write("suite/judge.sh", """echo '{"verdict": "wrong-output", "message": "'$(basename "$PWD")'"}'""")
        self.write("student/judge.sh", """echo '{"verdict": "pass"}'""")
        self.write("student/main.py", "print('A')")
        self.write("suite/a.yaml", "judge: [sh, judge.sh]\nstdout: A")
        self.write("suite/b.yaml", "judge: [sh, judge.sh]\nstdout: a\npart_credit: 0.5")
        first, second = self.report("suite", [], "--submission", "student")
        self.assertIn("\nsuite\n", first["message"])
        self.assertEqual((first["score"], second["score"]), (0, 0))


if __name__ == "__main__":
    unittest.main()
