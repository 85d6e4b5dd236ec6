"""Made-up submissions for Node."""

import unittest

from grading import JAVA, PYTHON, Grading

GAME = """const readline = require("readline");
const keyboard = readline.createInterface({ input: process.stdin, output: process.stdout });
keyboard.question("Number? ", (n) => { console.log(`Twice is ${2 * n}`); keyboard.close(); });
"""
PLAIN = """const fs = require("fs"), typed = Buffer.alloc(99);
process.stdout.write("Number? ");
console.log("Twice is", 2 * typed.toString("utf8", 0, fs.readSync(0, typed)));
"""
MODULE = """import { createInterface } from "node:readline/promises";
import twice from "./lib/twice.mjs";
const keyboard = createInterface({ input: process.stdin, output: process.stdout });
console.log("Twice is", twice(await keyboard.question("Number? ")));
keyboard.close();
"""


class JavaScript(Grading):
    def hand_in(self, files):
        for name, contents in files.items():
            self.write(f"class/{name}", contents)
        self.grade()

    def feedback(self, name):
        return self.read(f"out/feedback/{name}.txt")

    def test_the_usual_ways_to_write_and_hand_in(self):
        self.hand_in(
            {
                "loose.js": GAME,
                "plain/game.cjs": PLAIN,
                "module/play.mjs": MODULE,
                "module/lib/twice.mjs": "export default (n) => 2 * n;" + "\n" * 999,
                "again/game.js": GAME.replace("2 *", "3 *"),
                "again/game-1.js": GAME.encode("utf-16"),
                "parts/hw/game.js": GAME.replace("2 *", 'require("./part-2") *'),
                "parts/hw/part-2.js": "module.exports = 2;",
                "parts/hw/game.test.js": 'require("./game"); require("jest");',
                "parts/hw/Makefile": b"play:\n\tnode game.js\n",
                "data/src/game.js": GAME.replace("2 *", 'require("../factor.json") *'),
                "data/factor.json": "2",
                "helper/game.js": GAME,
                "helper/tidy.py": "print('tidied')",
            }
        )
        for name, score in self.scores().items():
            self.assertEqual(score, 3, self.feedback(name))
        self.assertEqual(len(self.scores()), 7)

    def test_failures_are_told_as_in_other_languages(self):
        self.hand_in({"typo/game.js": GAME.replace("});", "}"), "crash/game.js": GAME.replace("2 * n", "n.a.b")})
        self.assertEqual(self.verdicts("typo"), ["build-failed"] * 2)
        self.assertIn("SyntaxError", self.feedback("typo"))
        self.assertEqual(self.verdicts("crash"), ["crashed"] * 2)
        self.assertIn("uncaught exception: TypeError: Cannot read prop", self.feedback("crash"))

    def test_rules_see_code_and_not_text(self):
        self.write("suite/suite.yaml", "submission: {forbid: [eval]}")
        innocent = r"""// eval
            /* eval */ const a = "eval", b = `eval ${"eval"} ${{ c: `eval` }.c} \` eval`, c = /eval['"]/;
            """
        self.hand_in(
            {
                "text/game.js": innocent + GAME,
                "hole/game.js": innocent + GAME.replace("2 * n", "2 * eval(n)"),
                "divided/game.js": "const a = 4 / eval('2') / 1;\n" + GAME,
            }
        )
        self.assertEqual(self.scores(), {"text": 3, "hole": 2, "divided": 2})

    def test_the_scripts_of_generated_pages_are_no_program(self):
        self.write("suite/suite.yaml", "submission: {forbid: [eval]}")
        script = "var input = eval('document');" * 999
        self.hand_in(
            {
                "java/Game.java": JAVA,
                "java/doc/search.js": script,
                "made/Game.java": JAVA,
                "made/Makefile": b"all:\n\tjavac Game.java\n",
                "made/doc/search.js": script,
                "python/game.py": PYTHON,
                "python/main.js": script,
            }
        )
        self.assertEqual({name: (entry["score"], entry["repairs"]) for name, entry in self.results().items()},
                         {name: (3, []) for name in ("java", "made", "python")})


if __name__ == "__main__":
    unittest.main()
