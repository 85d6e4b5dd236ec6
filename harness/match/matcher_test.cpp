#include "match/matcher.hpp"

#include <gmock/gmock.h>

namespace rehearse {
namespace {

using testing::ElementsAre;
using testing::Optional;
using testing::Pair;

std::optional<Captures> match(std::string_view expected, std::string_view output,
                              std::optional<Tolerance> tolerance = Tolerance{},
                              std::vector<Template> only = {}) {
  return Matcher(std::move(tolerance), std::move(only))
      .match(parse_template(expected), output, true);
}

Tolerance accepting(std::vector<Acceptance> accept, Ignored ignore = {}) {
  return {ignore, std::move(accept)};
}

Rewrite rewrite(std::string_view from, std::string_view to) {
  return {parse_template(from), parse_template(to)};
}

Mismatch mismatch(std::string_view expected, std::string_view output, Tolerance tolerance = {}) {
  return Matcher(std::move(tolerance)).explain(parse_template(expected), output, true);
}

TEST(Match, TheWholeTurnMustMatch) {
  EXPECT_FALSE(match("more than 6.\n", "no more than 6.\n"));
  EXPECT_FALSE(match("a\n", "a\nb\n"));
  EXPECT_FALSE(match("a\nb\n", "a\n"));
  EXPECT_FALSE(match("", "a"));
  EXPECT_FALSE(match("a\n", "\na\n"));
}

TEST(Match, LiteralTextIsNoPattern) {
  EXPECT_FALSE(match("....5\n", ".@..5\n"));
  EXPECT_FALSE(match("....{{:\\d}}\n", ".@..5\n"));
  EXPECT_TRUE(match("(a+[{{:\\d}}\\\n", "(a+[5\\\n"));
}

TEST(Match, ALineThatLooksLikeAPromptIsOutput) {
  const Tolerance prompts{{.prompts = true}};
  EXPECT_TRUE(match("> a\nb >\n> ", "> a\nb >\nyour move? ", prompts));
  EXPECT_FALSE(match("> a\nb >\n> ", "> a\n> ", prompts));
  EXPECT_FALSE(Matcher(prompts).match(parse_template("bye"), "ciao", false));
}

TEST(Match, LineEndsAreAlwaysIgnoredUnlessExact) {
  for (const std::string_view output : {"a\r\n> ", "a \t\n> ", "a\n>", "a\n> \n\n"}) {
    EXPECT_TRUE(match("a\n> ", output)) << output;
    EXPECT_FALSE(match("a\n> ", output, std::nullopt)) << output;
  }
}

TEST(Match, EachIgnoreForgivesOnlyItsOwn) {
  const std::vector<std::pair<Ignored, std::string_view>> kinds{
      {{.blank_lines = true}, "\nÉa b\n \nc\n"},
      {{.spacing = true}, "  Éa \t b\nc\n"},
      {{.letter_case = true}, "éA B\nC\n"},
      {{.color = true}, "\x1B[1;31mÉa\x1B[0m b\nc\n"}};
  for (const auto& [ignored, own] : kinds) {
    for (const auto& [unused, output] : kinds) {
      EXPECT_EQ(match("Éa b\nc\n", output, Tolerance{ignored}).has_value(), output == own)
          << output;
    }
  }
  EXPECT_FALSE(match("a b\n", "ab\n", Tolerance{{.spacing = true}}));
}

TEST(Match, NumbersKeepTheirSign) {
  EXPECT_TRUE(match("x = {{-5.5 +- 0.01}}.\n", "x = -5.51.\n"));
  EXPECT_TRUE(match("{{0.3 +- 0.1}}\n", "4e-1\n"));
  EXPECT_FALSE(match("{{-5.5 +- 0.01}}\n", "5.5\n"));
  EXPECT_FALSE(match("{{...}}{{5.5 +- 0.01}}\n", "x -5.5\n"));
  EXPECT_FALSE(match("{{5.5 +- 0.01}}\n", "5.52\n"));
}

TEST(Match, AnythingStaysInItsLineUnlessAlone) {
  EXPECT_TRUE(match("a {{...}} c\n", "a b \xE0 c\n"));
  EXPECT_FALSE(match("a {{...}} c\n", "a b\nb c\n"));
  for (const std::string_view output : {"a\nz\n", "a\nb\nz\nc\nz\n"}) {
    EXPECT_TRUE(match("a\n{{...}}\nz\n", output)) << output;
    EXPECT_TRUE(match("a\n{{...}}\nz\n", output, std::nullopt)) << output;
  }
  EXPECT_FALSE(match("a\n{{...}}\nz\n", "a\nz\nb\n"));
  EXPECT_TRUE(match("{{...}}\n", "a\n> ", std::nullopt));
}

TEST(Match, AHoleMayBeEmptyAtTheEndOfALineOrATurn) {
  EXPECT_THAT(match("Name: {{n:.*}}\n", "Name:\n"), Optional(ElementsAre(Pair("n", ""))));
  EXPECT_TRUE(match("a\n{{:\\d*}}\n", "a\n\n"));
}

TEST(Match, StrayBytesAreToldApart) {
  EXPECT_TRUE(match("{{0xE0}}{{:.}}\n", "\xE0\xE1\n"));
  EXPECT_FALSE(match("{{0xE0}}\n", "\xE1\n"));
  EXPECT_FALSE(match("{{0xE0}}\n", "\U0010FFE0\n"));
}

TEST(Match, ToleranceLeavesHolesAndCapturesAlone) {
  const Tolerance lenient =
      accepting({Spellings{{"gird", "grid"}}}, {.spacing = true, .letter_case = true});
  EXPECT_THAT(match("Hi {{n:.+}}\n", "HI  Ada   GRID\r\n", lenient),
              Optional(ElementsAre(Pair("n", "Ada   GRID"))));
  EXPECT_FALSE(match("hi {{:[a-z]+}}\n", "hi ADA\n", lenient));
  EXPECT_TRUE(match("A {{:grid  x}}\n", "a grid  x\n", lenient));
}

TEST(Accept, SpellingsAreWholeWordsOnBothSides) {
  const Tolerance spellings = accepting({Spellings{{"a", "an"}}, Spellings{{"exit", "exit."}}});
  EXPECT_TRUE(match("an egg, a exit.\n", "a egg, an exit\n", spellings));
  EXPECT_FALSE(match("can\n", "ca\n", spellings));
}

TEST(Accept, RewritesMaySpanLinesAndApplyInOrder) {
  const Tolerance rules = accepting(
      {rewrite("far.", "far"), rewrite("far\n{{w:\\w+}}", "far {{w}}")}, {.blank_lines = true});
  EXPECT_TRUE(match("far. warm\n", "far.\r\n\r\nwarm\n", rules));
  EXPECT_FALSE(match("far. warm\n", "far\ncold\n", rules));
}

TEST(Accept, ARewriteSeesOnlyHolesLikeItsOwn) {
  const Tolerance full_stop = accepting({rewrite("is {{n:\\d+}}.", "is {{n}}")});
  EXPECT_TRUE(match("is {{:\\d+}}.\n", "is 5\n", full_stop));
  const Tolerance spaces = accepting({rewrite("{{c:[|]}}{{: *}}", "{{c}}")});
  EXPECT_FALSE(match("{{...}} 14\n", "x -14\n", spaces));
}

TEST(Accept, AnOptionalLineMustBeRightIfPrinted) {
  const Tolerance optional = accepting({OptionalLine{parse_template("{{:\\d+,\\d+}}")}});
  EXPECT_TRUE(match("a\n4,8\nb\n", "a\nb\n", optional));
  EXPECT_FALSE(match("a\n4,8\nb\n", "a\n8,4\nb\n", optional));
  EXPECT_FALSE(match("a\n4,8\nb\n", "4,8\na\nb\n", optional));
  EXPECT_FALSE(match("a\nb\n", "a\n4,8\nb\n", optional));
  EXPECT_FALSE(match("a\n{{:.+}}\n", "a\n", optional));
}

TEST(Only, ComparesTheSelectedLinesOfBothSides) {
  const std::vector<Template> only{parse_template("{{...}}far{{...}}")};
  EXPECT_TRUE(match("banner\nfar 1\n", "baner\nfar 1\nmore\n", Tolerance{}, only));
  EXPECT_FALSE(match("banner\nfar 1\n", "banner\n", Tolerance{}, only));
  EXPECT_FALSE(match("banner\n", "banner\nfar 1\n", Tolerance{}, only));
  const Tolerance split = accepting({rewrite("far warm", "far\nwarm")});
  EXPECT_TRUE(match("far\nwarm\n", "far warm\n", split, only));
}

TEST(Find, TheLastMatchCountsUnderTolerance) {
  Matcher matcher(accepting({rewrite(", ", ",")}, {.letter_case = true}));
  EXPECT_THAT(matcher.find_last(parse_template("at {{x:\\d+}},{{y:\\d+}}"),
                                "at 1,2\nat 3,4 or AT 5, 60.\nbye\n"),
              Optional(ElementsAre(Pair("x", "5"), Pair("y", "60"))));
}

TEST(Explain, MarksTheDifferenceThatCountsInTheOriginalText) {
  const Mismatch found = mismatch("a\nb c d.\n", "A\n\n B   c e.\n",
                                  {{.blank_lines = true, .spacing = true, .letter_case = true}});
  ASSERT_TRUE(found.expected && found.actual);
  EXPECT_EQ(found.expected->index, 1);
  EXPECT_EQ(found.actual->before, " B   c ");
  EXPECT_EQ(found.actual->marked, "e");
}

TEST(Explain, SaysWhatDiffers) {
  EXPECT_EQ(describe(mismatch("a,\n", "a\n")), "Only the comma is missing.");
  EXPECT_EQ(describe(mismatch("a b\n", "a   b\n")), "Only the spacing differs.");
  EXPECT_EQ(describe(mismatch("Ab\n", "ab\n")), "Only capital and small letters differ.");
  EXPECT_EQ(describe(mismatch("is 14.25.\n", "is 14.5.\n")),
            "The number should be 14.25, not 14.5.");
  EXPECT_EQ(describe(mismatch("a\nb\nc\n", "a\nc\n")), "This line is missing.");
  EXPECT_EQ(describe(mismatch("a\nc\n", "a\nb\nc\n")), "This line should not be there.");
  EXPECT_EQ(describe(mismatch("{{...}}\nThe end.\n", "a\nThe end\nb\n")),
            "Only the full stop is missing.");
}

TEST(Explain, ShowsWhatWasSearchedForALineThatIsNowhere) {
  const Mismatch found = mismatch("a\n{{...}}\n{{...}} 14.25\n{{...}}\n", "a\nscore 9\nmenu\n");
  EXPECT_TRUE(found.not_found);
  EXPECT_THAT(found.lead_in, ElementsAre("score 9", "menu"));
}

TEST(Match, NumbersAreComparedToTheLastDigit) {
  EXPECT_TRUE(match("{{18446744073709551616 +- 1}}\n", "18446744073709551617\n"));
  EXPECT_FALSE(match("{{18446744073709551616 +- 1}}\n", "18446744073709551618\n"));
  EXPECT_TRUE(match("{{0.2 +- 0.1}}\n", "0.30000000000000004\n"));
  EXPECT_TRUE(match("{{8 +- 0}}\n", "+008.\n"));
  EXPECT_TRUE(match("{{0 +- 1}}\n", "0e99999999999999999999\n"));
  EXPECT_FALSE(match("{{:.*}}{{5 +- 0.1}}\n", "sum 15\n"));
  EXPECT_TRUE(match("{{:.*}}{{-15 +- 0.1}}\n", "sum -15\n"));
  EXPECT_EQ(describe(mismatch("9007199254740993\n", "9007199254740992\n")),
            "The number should be 9007199254740993, not 9007199254740992.");
}

TEST(Match, TextThatLooksTheSame) {
  EXPECT_THAT(match("Zo\u00EB {{n:\\S+}}\n", "Zoe\u0308 Rene\u0301\n"),
              Optional(ElementsAre(Pair("n", "Rene\u0301"))));
  EXPECT_TRUE(match("\uD55C\n", "\u1112\u1161\u11AB\n"));
  EXPECT_FALSE(match("Zo\u00EB\n", "Zoe\n"));
  EXPECT_FALSE(match("Zo\u00EB\n", "Zoe\u0308\n", std::nullopt));
  EXPECT_TRUE(match("9:05 PM\n", "\uFEFF9:05\u202FPM\n", Tolerance{{.spacing = true}}));
  EXPECT_THAT(describe(mismatch("9:05 PM\n", "9:05\u202FPM\n")),
              testing::HasSubstr("special space"));
  EXPECT_TRUE(match("ok\n", "\x1B[1mok\x1B[m\x0F\x1B(B\n", Tolerance{{.color = true}}));
}

TEST(Accept, SpellingsAreWholeWordsInEveryScriptThatHasThem) {
  const Tolerance spellings = accepting({Spellings{{"über", "ueber"}}, Spellings{{"猫", "ねこ"}}});
  EXPECT_TRUE(match("über, 黒猫だ\n", "ueber, 黒ねこだ\n", spellings));
  EXPECT_FALSE(match("darüber\n", "darueber\n", spellings));
  EXPECT_FALSE(match("ßüber\n", "ßueber\n", spellings));
}

TEST(Accept, ARuleLeavesANumberAloneIfItMatchesOnlyPartOfIt) {
  EXPECT_FALSE(match("15 kg\n", "1.5 kg\n", accepting({rewrite("{{:[.!]}}", "")})));
  EXPECT_FALSE(match("0.5\n", "-0.5\n", accepting({Spellings{{"0", "-0"}}})));
  EXPECT_TRUE(match("0.0\n", "-0.0\n", accepting({Spellings{{"0", "-0"}}})));
  EXPECT_TRUE(match("took 3.14 s\n", "took 2.7 s\n", accepting({rewrite("{{:\\d+}}", "N")})));
  EXPECT_TRUE(match("..10\n", ".. 10\n", accepting({rewrite(". {{d:\\d}}", ".{{d}}")})));
}

TEST(Only, ComparesAnAnswerThatSharesItsLineWithAPromptOnPipes) {
  Matcher matcher(Tolerance{}, {parse_template("Area {{:\\d+}}"), parse_template("{{:\\d+}}")},
                  true);
  const Template expected = parse_template("Width: Height: Area 6\nTries: 1\n7\n");
  EXPECT_TRUE(matcher.match(expected, "width and height Area 6\nTries: 2\n7\n", false));
  EXPECT_TRUE(matcher.match(expected, "Width?\nHeight?\nArea 6\n7\n", false));
  EXPECT_FALSE(matcher.match(expected, "Width: Height: Area 5\nTries: 1\n7\n", false));
}

TEST(Only, LessToleranceDoesNotHideTheWrongLine) {
  EXPECT_FALSE(match("SUM 3\nsum 4\n", "SUM 9\nsum 4\n", Tolerance{{.letter_case = true}},
                     {parse_template("sum {{:\\d+}}")}));
}

TEST(Explain, BlamesTheLineThatOnlyLeftOutForASlip) {
  Matcher matcher(Tolerance{}, {parse_template("Balance: {{:\\d+}}")});
  const Mismatch found = matcher.explain(parse_template("Balance: 5\nmenu\nBalance: 7\n"),
                                         "Balanse: 5\nmenu\nBalance: 7\n", false);
  EXPECT_EQ(found.actual.value_or(MarkedLine{}).text(), "Balanse: 5");
}

TEST(Explain, BlamesTheWrongLineOfABlockThatMayStandAnywhere) {
  const auto blamed = [](std::string_view expected, std::string_view output) {
    return mismatch(expected, output).actual.value_or(MarkedLine{}).text();
  };
  EXPECT_EQ(blamed("{{...}}\n{{:\\D+}}\n{{:\\d+}} kg\n", "a\nb\nc\n5 kilos\n"), "5 kilos");
  EXPECT_EQ(blamed("{{...}}\n---\nPaid 5\n{{...}}\n", "---\nmenu\n---\nPaid 6\nbye\n"), "Paid 6");
  EXPECT_EQ(blamed("{{...}}\nReceipt\ntea\nmilk\n", "menu\nBill\ntea\nmilk\n"), "Bill");
  EXPECT_EQ(describe(mismatch("{{...}}\none\ntwo\nthree\n", "menu\none\nthree\n")),
            "This line is missing.");
}

TEST(Explain, PutsPatternsInWords) {
  const auto shown = [](std::string_view expected) {
    return mismatch(expected, "?!\n").expected.value_or(MarkedLine{}).text();
  };
  EXPECT_EQ(shown(R"(x {{:[0-9]+\.[0-9]{3} ?}})"), "x ‹a number with 3 decimals›");
  EXPECT_EQ(shown(R"(x {{:-?\d+}} {{n:[\d.]+}})"), "x ‹a whole number› ‹a number›");
  EXPECT_EQ(shown(R"(x {{:heads|tails}} {{:\w+}})"), R"(x ‹"heads" or "tails"› ‹a word›)");
  EXPECT_EQ(shown(R"({{:(?i).*(won|lost).*}})"), R"(‹text with "won" or "lost"›)");
  EXPECT_EQ(shown("x {{2.5 +- 0.1}}{{...}}"), "x ‹a number within 0.1 of 2.5›‹anything›");
}

} // namespace
} // namespace rehearse
