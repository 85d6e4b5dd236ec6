#include "match/matcher.hpp"
#include "support/text.hpp"
#include "transcript/testing.hpp"

#include <gmock/gmock.h>

namespace rehearse {
namespace {

Acceptance rewriting(std::string_view from, std::string_view to) {
  return Rewrite{parse_template(from), parse_template(to)};
}

template <typename Item>
Item one_of(const std::vector<Item>& items) {
  return items.at(*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, items.size())));
}

Tolerance some_of_the_rules(const std::vector<Acceptance>& rules) {
  Tolerance tolerance;
  for (const IgnoreWord& word : ignore_words) {
    tolerance.ignore.*word.flag = one_of<int>({0, 1}) == 1;
  }
  for (int count = one_of<int>({0, 1, 2, 3}); count > 0; --count) {
    tolerance.accept.push_back(one_of(rules));
  }
  return tolerance;
}

TEST(ToleranceProperty, NoMoreOfItTurnsAPassIntoAFailure) {
  const std::vector<Acceptance> rules{Spellings{{"sum", "total"}},
                                      Spellings{{"all", "total"}},
                                      rewriting("sum\n{{n:[0-9]+}}", "sum {{n}}"),
                                      rewriting("{{w:sum|total}} ", "{{w}}\n"),
                                      rewriting("{{w:sum}}:", "{{w}}"),
                                      rewriting("sum: ", "sum = "),
                                      rewriting("{{: {2} ?}}", "-"),
                                      rewriting("{{n:\\d+}}.0", "{{n}}"),
                                      OptionalLine{parse_template("{{:\\d+}}")}};
  // What is expected, and then what may be printed for it.
  const std::vector<Words> parts{
      {"sum", "sum", "SUM", "total"},    {"total", "total", "all", "sum"},
      {"\n", "\n", "\n\n", " \n"},       {"\n", "\n", " "},
      {" ", " ", "  ", "\u00A0"},        {": ", ": ", " = ", " "},
      {"12", "12", "12.0", "\x1B[1m12"}, {"{{12 +- 1}}", "12", "12.0", "13"},
      {"{{:[a-z]+}}", "sum", "total"},   {"{{:.\\[1m}}", "\x1B[1m"},
      {"\n{{...}}\n", "\n", "\nsum\n"}};
  std::size_t passes = 0;
  for_all_seeded(
      [&] {
        std::string expected;
        std::string output;
        for (int count = one_of<int>({2, 3, 5, 8}); count > 0; --count) {
          const Words part = one_of(parts);
          expected += part.front();
          output += one_of(Words(part.begin() + 1, part.end()));
        }
        const Tolerance less = some_of_the_rules(rules);
        Tolerance more = less;
        more.ignore.*ignore_words.at(one_of<std::size_t>({0, 1, 2, 3, 4})).flag = true;
        const bool comes_first = one_of<int>({0, 1}) == 1;
        more.accept.insert(comes_first ? more.accept.begin() : more.accept.end(), one_of(rules));
        if (Matcher(less).match(parse_template(expected), output, true)) {
          ++passes;
          RC_LOG() << expected << "\nagainst\n" << output << '\n';
          RC_ASSERT(Matcher(more).match(parse_template(expected), output, true).has_value());
        }
      },
      4000);
  EXPECT_GT(passes, 500);
}

TEST(ToleranceProperty, NoneTurnsAWrongNumberIntoARightOne) {
  // Each is meant to forgive only the way in which a number is written.
  const std::vector<Acceptance> rules{rewriting("{{n:\\d+}}.0", "{{n}}"),
                                      rewriting("{{:\\.0+}}", ""),
                                      rewriting("is {{n:-?\\d+\\.\\d}}0", "is {{n}}"),
                                      rewriting("0{{n:\\d}}", "{{n}}"),
                                      rewriting("{{:[.!]}}", ""),
                                      Spellings{{"0", "-0"}},
                                      Spellings{{"0.5", ".5"}},
                                      Spellings{{"5", "5.0", "five"}}};
  const auto any_number = [] {
    return one_of<std::string>({"", "", "-"}) +
           one_of<std::string>({"0", "1", "5", "10", "15", "50", "100", "105"}) +
           one_of<std::string>({"", "", ".0", ".5", ".05", ".50", ".00", ".005"});
  };
  std::size_t forgiven = 0;
  for_all_seeded(
      [&] {
        Matcher matcher(some_of_the_rules(rules));
        const std::string right = any_number();
        const Template expected = Template::literal("It is " + right + ".\n");
        for (int tried = 0; tried < 40; ++tried) {
          const std::string printed = any_number();
          if (matcher.match(expected, "It is " + printed + ".\n", false)) {
            forgiven += printed != right ? 1 : 0;
            RC_LOG() << printed << " for " << right << '\n';
            RC_ASSERT(std::stod(printed) == std::stod(right));
          }
        }
      },
      1000);
  EXPECT_GT(forgiven, 20);
}

} // namespace
} // namespace rehearse
