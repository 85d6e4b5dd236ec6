"""Many jobs give what one does. ci/sanitize also runs this under ThreadSanitizer, whose reports go
to standard error."""

import unittest

from grading import C, PYTHON, Grading, case

JOBS = "6"


class Threads(Grading):
    def setUp(self):
        super().setUp()
        self.write("suite/reference.py", PYTHON)
        self.write("suite/suite.yaml", "program: [python3, reference.py]\npart_credit: 0.5\ninputs: {rules: [send: '{{1..9}}']}")
        self.write("suite/repeated.yaml", case(3, "repeat: 3"))
        self.write("suite/compared.yaml", "{against: reference, repeat: 2, turns: [send: 7]}")
        self.write("suite/piped.yaml", '{stdin: "5\\n", stdout: "Number? Twice is 10\\n", limits: {time: 500ms}}')

    def quietly(self, *arguments, status):
        result = self.rehearse(*arguments)
        self.assertEqual((result.returncode, result.stderr), (status, ""), result.stdout)
        return result.stdout

    def test_grading_and_grading_again(self):
        kinds = {
            "right": C,
            "slip": C.replace("Twice is", "Twise is"),
            "lower": C.replace("Twice", "twice"),
            "broken": C.replace("int n;", "int n"),
            "slow": C.replace("&n);", "&n); for (long i = 0; n == 5 && i < 9e9; i++);"),
        }
        for kind, source in kinds.items():
            for number in range(2):
                self.write(f"class/{kind}{number}/game.c", source)
        marks = {"right": 6, "slip": 0, "lower": 3, "broken": 0, "slow": 5}
        for effort in ("10 builds; 40 cases run.* 2 tried again alone", "0 builds; 0 cases run"):
            shown = self.quietly("grade", "suite", "class", "--out", "out", "-j", JOBS, status=0)
            self.assertRegex(shown, effort)
            self.assertEqual(self.scores(), {f"{kind}{n}": marks[kind] for kind in kinds for n in range(2)})
        self.assertIn("[Twice, Twise]", self.read("out/index.html"))

    def test_running_and_exploring(self):
        wrong = self.c(C.replace("2 * n", "n == 7 ? 0 : 2 * n"))
        for command in (["run", "suite"], ["explore", "suite", "--seed", "1"]):
            one, many = (self.quietly(*command, "-j", jobs, "--", *wrong, status=1) for jobs in ("1", JOBS))
            self.assertIn("expected | Twice is 14", one)
            self.assertEqual(many, one)


if __name__ == "__main__":
    unittest.main()
