"""Turns are told apart in every runtime, under wrappers, for any user, and under load."""

import json
import random
import unittest

from workspace import PYTHON, Workspace

# Each program asks "n? " until the end of input, and answers each number with two lines.
C = r"""
    #include <stdio.h>
    int main(void) {
      int n;
      while (printf("n? "), scanf("%d", &n) == 1) printf("got %d\ntwice %d\n", n, 2 * n);
    }
"""
CPP = r"""
    #include <iostream>
    int main() {
      for (int n; std::cout << "n? " && std::cin >> n;)
        std::cout << "got " << n << std::endl << "twice " << 2 * n << '\n';
    }
"""
# A new Scanner for each line loses all that is sent early.
JAVA = """
    import java.util.Scanner;
    public class Main {
      public static void main(String[] args) {
        while (true) {
          System.out.print("n? ");
          Scanner in = new Scanner(System.in);
          if (!in.hasNextInt()) return;
          int n = in.nextInt();
          System.out.println("got " + n);
          System.out.println("twice " + 2 * n);
        }
      }
    }
"""
PYTHON_SOURCE = """
try:
    while True:
        n = int(input("n? "))
        print("got", n)
        print("twice", 2 * n)
except EOFError:
    pass
"""
NODE = """
    const lines = require("readline").createInterface(process.stdin, process.stdout);
    const ask = () => lines.question("n? ", (n) => {
      console.log(`got ${n}`);
      setImmediate(() => { console.log(`twice ${2 * n}`); ask(); });
    });
    ask();
"""
PERL = r"""
    while (print("n? "), defined(my $n = <STDIN>)) { chomp $n; print "got $n\ntwice ", 2 * $n, "\n" }
"""
SHELL = """
    while printf 'n? ' && read -r n; do echo "got $n"; echo "twice $(expr 2 '*' "$n")"; done
"""


def dialogue(numbers):
    turns = [{"prompt": "n? "}]
    for n in numbers:
        turns[-1]["send"] = str(n)
        turns.append({"expect": f"got {n}\ntwice {2 * n}", "prompt": "n? "})
    turns[-1]["eof"] = True
    return json.dumps({"turns": turns})


class Runtimes(Workspace):
    def runtimes(self):
        return {
            "C": self.c(C),
            "C++": self.cpp(CPP),
            "Java": self.java(JAVA),
            "Python": self.python(PYTHON_SOURCE),
            "readline": self.python("import readline\n" + PYTHON_SOURCE, "edited.py"),
            "Node": ["node", self.write("program.js", NODE)],
            "Perl": ["perl", self.write("program.pl", PERL)],
            "shell": self.shell(SHELL),
        }

    def test_twenty_thousand_turns_with_eight_jobs_are_all_in_place(self):
        draw = random.Random(1)
        for index in range(16):
            numbers = [draw.randrange(1, 10**6) for _ in range(160)]
            self.write(f"cases/{index}.yaml", dialogue(numbers))
        for name, command in self.runtimes().items():
            with self.subTest(name):
                entries = self.report("cases", command, "--exact", "-j", "8")
                self.assertEqual([e["message"] for e in entries if e["verdict"] != "pass"], [])
                self.assertEqual(len(entries), 16)

    def test_a_thousand_turns_of_a_submission_are_in_place_in_the_sandbox(self):
        for index in range(4):
            self.write(f"cases/{index}.yaml", dialogue(range(index, 1000, 4)))
        for file, source in {"main.c": C, "Main.java": JAVA, "main.py": PYTHON_SOURCE}.items():
            with self.subTest(file):
                folder = file.replace(".", "-")
                self.write(f"{folder}/{file}", source)
                entries = self.report("cases", (), "--submission", folder, "--exact", "-j", "4")
                self.assertEqual([(e["verdict"], e["message"]) for e in entries], [("pass", "")] * 4)

    def test_every_runtime_works_for_an_ordinary_user_and_only_node_needs_a_guess(self):
        user = self.as_ordinary_user()
        for name, command in self.runtimes().items():
            with self.subTest(name):
                entry = self.check(dialogue([1, 2, 3]), command, "pass", "--exact", **user)
                if name != "Node":
                    self.assertEqual(entry["message"], "")

    def test_the_reader_may_be_any_descendant(self):
        self.c(C)
        self.python(PYTHON_SOURCE)
        self.write("Makefile", b"run:\n\t@./program\n")
        for command in (
            ["sh", "-c", "./program; true"],
            ["make", "-s", "run"],
            ["valgrind", "-q", "./program"],
            ["timeout", "100", "./program"],
            ["sh", "-c", "./program </dev/tty"],
            ["sh", "-c", f"cat | {PYTHON} -u program.py | cat"],
        ):
            with self.subTest(command):
                self.check(dialogue([1, 2, 3]), command, "pass", "--exact")

    def test_a_program_that_proc_hides_is_probed_and_the_report_says_so(self):
        command = self.c(C)
        (self.folder / "program").chmod(0o111)
        entry = self.check(dialogue([1, 2]), command, "pass", "--exact", **self.as_ordinary_user())
        self.assertIn("probed", entry["message"])


if __name__ == "__main__":
    unittest.main()
