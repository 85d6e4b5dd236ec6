#include "authoring/update.hpp"
#include "judge/judge.hpp"
#include "replay/replay.hpp"
#include "support/encoding.hpp"
#include "support/file.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "transcript/load.hpp"
#include "transcript/testing.hpp"
#include "transcript/write.hpp"

#include <gmock/gmock.h>

namespace rehearse {
namespace {

using testing::HasSubstr;

struct Updated {
  std::string text;
  std::string said;
};

// Updates a case against a shell script, in which `show N` prints outputs[N].
Updated update_with(const std::string& text, const std::string& script, const Words& outputs = {},
                    Strictness strictness = Strictness::tolerant) {
  const TemporaryDirectory folder;
  for (std::size_t index = 0; index < outputs.size(); ++index) {
    folder.write(std::to_string(index), outputs[index]);
  }
  const fs::path file = folder.write("a.yaml", text);
  const Program program =
      program_of(Command{{"sh", "-c", "show() { cat $1; }; " + script}, folder.path()});
  std::string said = update_case(load_case(file), program, strictness);
  return {read_file(file), std::move(said)};
}

// The `expect` block of a one-turn case after the program has printed `output`.
std::string revised(const std::string& lines, const std::string& output,
                    const std::string& settings = "") {
  const std::string start = settings + "turns:\n- expect: |\n";
  const Updated updated = update_with(start + indent(lines, "    "), "show 0", {output});
  EXPECT_THAT(updated.said, testing::StartsWith("Updated"));
  return replace_all(updated.text.substr(start.size() - 1), "\n    ", "\n").substr(1);
}

TEST(Update, ChangesOnlyTheLinesThatDiffer) {
  const std::string before = R"(# A remark.
snippets: {menu: "1. Play\n2. Quit"}

turns:
  -   expect: |   # the start
            Welcome
            {{menu}}
            Took {{:\d+}} ms

      prompt: '> '
      send: 1
  # Left alone.
  - {expect: "Same", send: x}
  - expect: Bye  # the end
exit: 0  # fine
)";
  const Updated updated =
      update_with(before, "show 0; read a; echo Same; read a; echo 'So: long'; exit 3",
                  {"Hello\n1. Play\n2. Quit\nTook 12 ms\n> "});
  std::string after = replace_all(before, "Welcome", "Hello");
  after = replace_all(after, "Bye  # the end", "|  # the end\n      So: long");
  EXPECT_EQ(updated.text, replace_all(after, "exit: 0", "exit: 3"));
  EXPECT_THAT(updated.said,
              HasSubstr("  line 6\n  -             Welcome\n  +             Hello\n"));
}

TEST(Update, KeepsPatternsInALineThatIsReworded) {
  EXPECT_EQ(revised("Time: {{:\\d+}} ms\n", "Round 2 took: 15 ms\n"),
            "Round 2 took: {{:\\d+}} ms\n");
  EXPECT_EQ(revised("Pi is {{3.14 +- 0.01}}\n", "New\nPi is: 3.141\n"),
            "New\nPi is: {{3.14 +- 0.01}}\n");
  // Here the pattern would swallow the whole line.
  EXPECT_EQ(revised("Name: {{...}}\n", "User: bob\n"), "User: bob\n");
}

TEST(Update, AnyLinesStillStandForTheMiddle) {
  EXPECT_EQ(revised("a\nb\n{{...}}\nc\n", "a\nB\n1\n2\nC\n"), "a\nB\n{{...}}\nC\n");
  EXPECT_EQ(revised("a\n{{...}}\n", "A\nb\n> "), "A\n{{...}}\n");
}

TEST(Update, SpellsOutASnippetOnlyIfItNoLongerFits) {
  const std::string snippets = "snippets: {one: \"a\\n{{:b+}}\", two: \"c\\nd\"}\n";
  EXPECT_EQ(revised("{{one}}\n{{two}}\n", "A\nbb\nc\nd\n", snippets), "A\n{{:b+}}\n{{two}}\n");
  EXPECT_EQ(revised("{{one}}\n", "a\nb\nc\nd\n", snippets), "{{one}}\n{{two}}\n");
}

TEST(Update, HonoursToleranceAndOnly) {
  EXPECT_EQ(revised("gird\nold\n", "grid\nnew\n", "accept: [[gird, grid]]\n"), "gird\nnew\n");
  EXPECT_EQ(revised("Score 1\n", "Hello\nScore 2\n", "only: ['Score {{...}}']\n"), "Score 2\n");
}

TEST(Update, AddsAndRemovesKeys) {
  const auto after = [](const std::string& turn, const std::string& output) {
    return update_with("turns:\n" + turn, "show 0; read a", {output}).text.substr(7);
  };
  EXPECT_EQ(after("- expect: a\n  send: x\n", "a\n? "),
            "- expect: a\n  prompt: \"? \"\n  send: x\n");
  EXPECT_EQ(after("- prompt: b\n  send: x\n", "a\nb"), "- expect: a\n  prompt: b\n  send: x\n");
  EXPECT_EQ(after("- expect: a\n  prompt: b\n  send: x\n", "c\n"), "- expect: c\n  send: x\n");
  EXPECT_EQ(after("- {expect: a, send: x}\n", "b\nc"),
            "- {expect: \"b\\n\", prompt: \"c\", send: x}\n");
  EXPECT_EQ(update_with("stdout: a\n", "echo b; exit 1").text, "stdout: |\n  b\nexit: 1\n");
}

TEST(Update, GoesOnPastACaptureThatItHasMended) {
  const Updated updated =
      update_with("turns:\n- expect: Id {{id:\\d+}}\n  send: '{{id}}'\n- expect: Got {{id}}\n",
                  "echo Ticket $$; read a; echo Took $a");
  EXPECT_EQ(updated.text,
            "turns:\n- expect: Ticket {{id:\\d+}}\n  send: '{{id}}'\n- expect: Took {{id}}\n");
}

TEST(Update, LeavesTheFileAloneAndSaysWhy) {
  const std::string two_turns = "turns:\n- expect: a\n  send: x\n- expect: b\n";
  const std::vector<std::array<std::string, 3>> refusals{
      {two_turns, "echo A", "At turn 1 the program now ends"},
      {two_turns, "echo A; read a; read b", "At turn 2 the program now asks for more input"},
      {two_turns, "echo A; read a; kill -SEGV $$", "crashed with SIGSEGV"},
      {"stdin: a\nstdout: b\n", "sh absent.sh", "as if it could not start"},
      {"turns: [expect: a]\n", "./absent", "as if it could not start"},
      {two_turns, "echo $$; read a; echo b", "Turn 1 differs between runs"},
      {"turns:\n- expect: &a a\n  send: x\n- expect: *a\n", "echo A; read a; echo a", "anchor"},
      {"turns:\n- expect: a{{n:\\d}}\n  send: '{{n}}'\n", "echo A; read a", "mend it by hand"}};
  for (const auto& [text, script, reason] : refusals) {
    const Updated updated = update_with(text, script);
    EXPECT_EQ(updated.text, text);
    EXPECT_THAT(updated.said, HasSubstr(reason));
  }
  EXPECT_EQ(update_with(two_turns, "echo a; read a; echo b").said, "");
}

TEST(Update, KeepsTheKeysThatANewCaseWouldNotHave) {
  const std::string settings = "submission: {main: Game}\npart_credit: 0.5\nplay: {about: Fun}\n";
  EXPECT_EQ(update_with(settings + "turns:\n- expect: a\n", "echo b").text,
            settings + "turns:\n- expect: b\n");
}

TEST(Update, KeepsTheFilesEncoding) {
  EXPECT_EQ(update_with("\uFEFFstdout: |\r\n  a\r\n", "echo b").text, "\uFEFFstdout: |\r\n  b\r\n");
  const std::string mark = "\xFF\xFE";
  const std::string wide = encode_like(mark + '\0', "stdout: a\n");
  const std::string after = update_with(wide, "printf 'é😀'").text;
  EXPECT_TRUE(after.starts_with(mark + std::string("s\0t\0", 4)));
  EXPECT_EQ(decode_text_file(after), "stdout: |-\n  é😀\n");
}

TEST(Update, AnyOutputCanReplaceAnyOther) {
  for_all_seeded(
      [] {
        const Step old{.turns = {{.expected = Template::literal(*awkward_text()), .input = Input{}},
                                 {.expected = Template::literal(*awkward_text())}}};
        const Words outputs{*awkward_text(), *awkward_text()};
        const Strictness strictness = *rc::gen::element(Strictness::exact, Strictness::tolerant);
        const Updated updated = update_with(write_case({.steps = {old}}, true) + "\n",
                                            "show 0; read a; show 1", outputs, strictness);
        const Recording run{.turns = {{outputs[0], Typed{}}, {outputs[1]}}};
        RC_ASSERT(judge(parse_case(updated.text, "/none/a.yaml"), run, strictness).passed());
      },
      300);
}

TEST(Update, ACommentDoesNotBecomePartOfANewBlock) {
  EXPECT_EQ(update_with("stdout: a\n    # A remark.\n", "echo b").text,
            "stdout: \"b\\n\"\n    # A remark.\n");
}

} // namespace
} // namespace rehearse
