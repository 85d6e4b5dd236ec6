#include "support/unicode.hpp"
#include "transcript/choice.hpp"
#include "transcript/template.hpp"
#include "transcript/testing.hpp"

#include <gmock/gmock.h>

namespace rehearse {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Literal = Template::Literal;
using Pieces = std::vector<Template::Piece>;

TEST(Template, ReadsEveryKindOfPiece) {
  EXPECT_EQ(parse_template(R"(a.{{x}}{{y:\d+}}{{:[a-z]}}{{...}}{{-5.5 +- 0.01}})").pieces,
            (Pieces{Literal{"a."}, Template::Reference{"x"}, Template::Capture{"y", R"(\d+)"},
                    Template::Capture{"", "[a-z]"}, Template::Anything{},
                    Template::Number{"-5.5", "0.01"}}));
}

TEST(Template, EscapesJoinTheTextAroundThem) {
  EXPECT_EQ(parse_template("a{{'{{'}}b{{0xE0}}{{\"}}\"}} }} {"),
            Template::literal("a{{b\xE0}} }} {"));
}

TEST(Template, BracesInAndAroundAPieceAreNotItsEnd) {
  EXPECT_EQ(parse_template(R"({{{:\d{2}}}})").pieces,
            (Pieces{Literal{"{"}, Template::Capture{"", R"(\d{2})"}, Literal{"}"}}));
  EXPECT_EQ(parse_template("{{:[}}]}}").pieces, (Pieces{Template::Capture{"", "[}}]"}}));
}

TEST(Template, RefusesFaultyBracesAndSaysWhere) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"{{x", "never closed"},          {"{{x\n}}", "never closed"},  {"{{'a\n'}}", "never closed"},
      {"{{}}", "not a name"},           {"{{1, 2}}", "not a name"},   {"{{x:}}", "is empty"},
      {"{{:(}}", "regular expression"}, {R"({{:a\nb}})", "one line"}, {"{{1 +- -1}}", "tolerance"}};
  for (const auto& [text, cause] : faults) {
    try {
      parse_template("ab " + text);
      ADD_FAILURE() << text;
    } catch (const TemplateError& error) {
      EXPECT_THAT(error.what(), HasSubstr(cause)) << text;
      EXPECT_EQ(error.offset(), 3) << text;
    }
  }
}

TEST(Template, FillsInOnlyKnownReferences) {
  EXPECT_EQ(literal_text(fill_in(parse_template("a{{x}}b"), {{"x", "{{y}}"}})), "a{{y}}b");
  EXPECT_EQ(literal_text(fill_in(parse_template("a{{x}}b"), {})), std::nullopt);
}

TEST(Template, SourceParsesBackToTheSameTemplate) {
  for_all_seeded([] {
    const Pieces others{Template::Reference{"x"}, Template::Capture{"n", R"(\d{2})"},
                        Template::Anything{}, Template::Number{"1e-7", "0.1"}, Literal{}};
    Template text;
    for (int count = *rc::gen::inRange(0, 4); count > 0; --count) {
      text.append(Literal{*awkward_text()});
      text.append(others[*rc::gen::inRange<std::size_t>(0, others.size())]);
    }
    RC_ASSERT(is_valid_utf8(to_source(text)));
    RC_ASSERT(parse_template(to_source(text)) == text);
  });
}

TEST(Choice, SplitsTextAndDraws) {
  using Part = Choice::Part;
  EXPECT_THAT(parse_choice("{{1..10}} {{-5..30 by 2}}{{'{{'}}").parts,
              ElementsAre(Part{Choice::Draw{1, 10, 1}}, Part{" "}, Part{Choice::Draw{-5, 29, 2}},
                          Part{"{{"}));
  EXPECT_EQ((Choice::Draw{5, 29, 2}.count()), 13);
  EXPECT_TRUE(parse_choice("").parts.empty());
}

TEST(Choice, RefusesWhatCannotBeDrawn) {
  for (const char* const text : {"{{10..1}}", "{{1..5 by 0}}", "{{1..}}", "{{x}}", "{{...}}",
                                 "{{1..5", "{{1..99999999999999999999}}"}) {
    EXPECT_THROW(parse_choice(text), Error) << text;
  }
}

} // namespace
} // namespace rehearse
