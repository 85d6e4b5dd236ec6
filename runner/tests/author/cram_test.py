"""An imported cram test gets the verdict that cram itself gives it."""

import subprocess
import unittest

from workspace import Workspace

# Each passes, and fails once the first text of its pair is replaced by the second.
TESTS = {
    "plain": ("A comment\n  $ echo hello\n  hello\n", ("  hello", "  Hello")),
    "spaces": ("  $ echo 'a '\n  a \n", ("  a \n", "  a\n")),
    "blank": ("  $ printf 'a\\n\\n'\n  a\n  \n", ("  a\n  \n", "  a\n\n")),
    "status": ("  $ (exit 3)\n  [3]\n  $ echo $?\n  0\n", ("  [3]\n", "")),
    "no-eol": ("  $ printf end; false\n  end (no-eol)\n  [1]\n", (" (no-eol)", "")),
    "regex": ("  $ echo took 12 ms\n  took \\d+(?= ms) ms (re)\n", (" ms (re)", " m (re)")),
    "bad-regex": ("  $ echo '*** (re)'\n  *** (re)\n", ("echo '*** (re)'", "echo '***'")),
    "glob": ("  $ printf 'a*b.c'\n  a\\*?.* (no-eol) (glob)\n", ("a\\*?", "a\\*??")),
    "escapes": ("  $ printf 'a\\tb\\\\\\303\\251\\n'\n  a\\tb\\\\\\xc3\\xa9 (esc)\n", ("\\xa9", "\\xa8")),
    "raw-bytes": ("  $ echo é\n  é\n", ("\n  é", "\n  e")),
    "return": ("  $ printf 'a\\rb\\r\\n'\n  a\\r (no-eol) (esc)\n  b\\r (esc)\n", ("b\\r (esc)", "b")),
    "state": ("  $ n=1; f() { echo $n$1; }\n  $ mkdir d; cd d\n  $ f 2; basename $PWD\n  12\n  d\n", ("cd d", "(cd d)")),
    "continued": ("  $ cat >f <<EOF\n  > {{x}}\n  > EOF\n  $ cat f\n  {{x}}\n", ("\n  {{x}}", "\n  {{y}}")),
    "stderr": ("  $ echo a; echo b >&2\n  a\n  b\n", ("  b\n", "")),
    "missing": ("  $ nothing-of-this-name\n  /bin/sh: 2: nothing-of-this-name: not found\n  [127]\n", (": 2:", ": 1:")),
    "environment": ("  $ echo $LANG $TZ $COLUMNS; ls -A; test -d $TMPDIR\n  C GMT 80\n", ("GMT", "UTC")),
    "testdir": ("  $ cat $TESTDIR/data.txt \"$TESTDIR\"/../above.txt\n  beside\n  above\n", ("data.txt", "other.txt")),
    "exit": ("  $ echo a\n  a\n  $ exit 3\n  $ true\n", ("true\n", "true\n  $ true\n")),
    "comment-first": ("  $ echo a\n  a\nA comment\n", ("  a\nA comment\n", "A comment\n  a\n")),
    "trace": ("  $ python3 -c 'raise KeyError' 2>&1 | tail -1\n  KeyError\n", ("KeyError\n", "ValueError\n")),
    "stdin": ("  $ read line </dev/null || echo none\n  none\n", ("  none", "  some")),
}


class Cram(Workspace):
    def setUp(self):
        super().setUp()
        self.write("above.txt", "above\n")
        self.write("old/data.txt", "beside\n")

    def test_cram_and_rehearse_agree(self):
        for name, (text, change) in TESTS.items():
            self.write(f"old/{name}.t", text.encode())
            self.write(f"old/{name}-wrong.t", text.replace(*change).encode())
        self.write("old/skipped.t", b"  $ exit 80\n")
        result = self.rehearse("import", "old", "--from", "cram", "--out", "new")
        self.assertEqual(result.returncode, 0, result.stderr)
        words = {"pass": "passed", "wrong-output": "failed", "skipped": "skipped"}
        ours = {entry["name"]: words.get(entry["verdict"], entry["message"]) for entry in self.report("new")}

        run = subprocess.run(["/usr/bin/python3", "-m", "cram", "-qv", "old"], cwd=self.folder, capture_output=True, text=True)
        theirs = dict(line.removeprefix("old/").split(".t: ") for line in run.stdout.splitlines() if ".t: " in line)
        self.assertEqual(ours, theirs)
        self.assertEqual(sorted(name for name in theirs if theirs[name] == "passed"), sorted(TESTS))

    def test_it_reads_the_same_however_it_was_saved(self):
        text = TESTS["raw-bytes"][0]
        cases = set()
        for contents in (text.encode(), text.replace("\n", "\r\n").encode("utf-8-sig"), text.encode("utf-16")):
            self.rehearse("import", self.write("a.t", contents), "--out", "new", "--force")
            cases.add(self.read("new/a.yaml"))
        self.assertEqual(len(cases), 1)

    def test_it_can_mark_a_submission_and_says_what_is_left_behind(self):
        self.write("old/a.t", b'  $ "$PROGRAM" 2\n  4\n  $ cat $TESTDIR/../../far 2>/dev/null || true\n')
        self.assertIn("old/a.t:3: warning: $TESTDIR/../../far is not copied", self.rehearse("import", "old/a.t", "--out", "new").stderr)
        self.write("right/a.py", "import sys\nprint(2 * int(sys.argv[1]))")
        self.write("wrong/a.py", "print(5)")
        right, wrong = (self.report("new", [], "--submission", name)[0] for name in ("right", "wrong"))
        self.assertEqual(right["verdict"], "pass", right["message"])
        self.assertIn("The number should be 4, not 5.", wrong["message"])


if __name__ == "__main__":
    unittest.main()
