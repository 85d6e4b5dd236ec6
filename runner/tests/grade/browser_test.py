"""The pages in headless Chromium, opened as files."""

import importlib.util
import os
import shutil
import sys
import unittest

from grading import PYTHON, Grading

MARKUP = "<img src=x onerror=document.title='lost'>{{id}}"
AWKWARD_ID = MARKUP + ' "#?%41é'
SKIPPED = 77


class Browser(Grading):
    @classmethod
    def setUpClass(cls):
        from selenium import webdriver
        from selenium.webdriver.chrome.service import Service

        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                     "disable-background-networking", "disable-component-update", "window-size=1200,900"):
            options.add_argument(f"--{flag}")
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        cls.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        cls.addClassCleanup(cls.browser.quit)

    def setUp(self):
        super().setUp()
        self.write("suite/suite.yaml", "points: 10")
        self.write("class/s9/main.py", PYTHON)
        self.write("class/s10/main.py", PYTHON.replace("2 *", "2 +"))
        self.write("class/José/main.py", PYTHON.replace("2 *", "8642 + 0 *"))

    def open(self, page="index.html"):
        self.browser.get((self.folder / "out" / page).as_uri())

    def all(self, selector):
        return self.browser.find_elements("css selector", selector)

    def texts(self, selector):
        """Of the elements that are shown."""
        return [text for element in self.all(selector) if (text := element.text)]

    def press(self, keys):
        self.browser.switch_to.active_element.send_keys(keys)

    def tab_to(self, selector):
        for _ in range(60):
            self.press("\t")
            if self.browser.switch_to.active_element in self.all(selector):
                return
        self.fail(f"the keyboard does not reach {selector}")

    def test_by_keyboard_alone(self):
        self.grade()
        self.open()
        self.tab_to("summary")
        self.assertEqual(self.texts(".members a"), ["José", "s10"])
        self.press("\n")
        self.assertEqual(self.texts(".members a"), [])

        self.tab_to("#students th:nth-child(2) button")
        self.press("\n")
        self.assertEqual(self.texts("#students td.amount"), ["2", "10", "12"])
        self.press(" ")
        self.assertEqual(self.texts("#students tbody th"), ["s9", "s10", "José"])
        self.assertEqual(self.texts("[aria-sort=descending]"), ["Mark"])

        self.open()
        self.tab_to("#students input")
        self.press("jose")
        self.assertEqual(self.texts("#students tbody th, #students output"), ["1 of 3", "José"])
        self.tab_to("#students tbody a")
        self.press("\n")
        self.assertEqual(self.texts("h1, .dialogue kbd"), ["José", "2"])
        expected, printed = self.all(".lines")
        self.assertEqual((expected.text, printed.text), ("Twice is 4", "Twice is 8642"))
        self.assertEqual(expected.rect["y"], printed.rect["y"])

    def test_dark_and_light(self):
        self.grade()
        brightness = """
            const style = getComputedStyle(document.body);
            return [style.backgroundColor, style.color].map((color) => Number(color.match(/\\d+/)[0]));
        """
        for page in ("index.html", "feedback/s10.html"):
            for scheme, sign in (("dark", 1), ("light", -1)):
                feature = {"name": "prefers-color-scheme", "value": scheme}
                self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [feature]})
                self.open(page)
                background, text = self.browser.execute_script(brightness)
                self.assertGreater(sign * (text - background), 150)

    def test_what_comes_from_a_submission_stays_text(self):
        printed = ("</pre></script>" + MARKUP).encode() + b"\xe0\x1b[31m"
        self.write(f"class/{AWKWARD_ID}/{MARKUP}.py", f"import os\nos.write(1, {printed!r})")
        self.write("class/unbuilt/main.c", f"#error {MARKUP}")
        self.write(f"class/{MARKUP}.txt", "")
        self.grade()
        self.open()
        links = [link.get_attribute("href") for link in self.all("#students tbody a")
                 if link.find_element("xpath", "../../th").text in (AWKWARD_ID, "unbuilt")]
        self.assertEqual(len(links), 4)
        for address in [self.browser.current_url, *links]:
            self.browser.get(address)
            self.assertEqual(self.all("img"), [])
            self.assertIn(MARKUP, self.texts("main")[0])
            self.assertEqual(self.browser.get_log("browser"), [])
        self.browser.get(links[0])
        self.assertEqual(self.texts(".printed")[0], "</pre></script>" + MARKUP + r"\xE0\x1B[31m")

    def test_a_thousand_students_are_one_small_file_that_fetches_nothing(self):
        for number in range(997):
            self.write(f"class/n{number}/notes.txt", "")
        self.grade()
        self.open()
        self.assertLess(len(self.read("out/index.html")), 1_000_000)
        self.assertEqual(self.browser.execute_script("return performance.getEntriesByType('resource')"), [])
        self.all("#students input")[0].send_keys("n996")
        self.assertEqual(self.texts("#students output"), ["1 of 1000"])


if __name__ == "__main__":
    if not (shutil.which("chromium") and shutil.which("chromedriver") and importlib.util.find_spec("selenium")):
        print("This test needs Chromium, its driver and Selenium; on Debian, `ci/setup browser` installs them.")
        sys.exit(1 if os.environ.get("REHEARSE_REQUIRE_BROWSER") else SKIPPED)
    unittest.main()
