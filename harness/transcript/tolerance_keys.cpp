// The keys that say how far output may stray.

#include "support/text.hpp"
#include "transcript/keys.hpp"
#include "transcript/values.hpp"

namespace rehearse {
namespace {

Spellings read_spellings(const Node& list) {
  Spellings spellings;
  for (const Node& word : list.items) {
    if (trim(as_verbatim(word)).empty() || contains(word.text, "\n")) {
      word.fail("a spelling is some text within one line; for anything else use `rewrite`");
    }
    spellings.words.push_back(word.text);
  }
  if (spellings.words.size() < 2) {
    list.fail("there is nothing to count as the same; give two spellings or more: [gird, grid]");
  }
  return spellings;
}

Rewrite read_rewrite(const Node& item, Draft& draft) {
  const Node* const from = item.find("rewrite");
  const Node* const to = item.find("to");
  if (from == nullptr || to == nullptr) {
    item.fail("a rewrite needs both `rewrite` and `to`; to drop the text, write `to: \"\"`");
  }
  Rewrite rewrite{.from = draft.snippets.read(*from, as_chomped(*from), {})};
  if (rewrite.from.pieces.empty()) {
    from->fail("`rewrite` is empty; give the text to replace");
  }
  rewrite.to = draft.snippets.read_plain(*to, as_chomped(*to), captures_in(rewrite.from));
  return rewrite;
}

Acceptance read_acceptance(const Node& item, Draft& draft) {
  if (item.kind == Node::Kind::list) {
    return read_spellings(item);
  }
  if (item.kind != Node::Kind::map) {
    item.fail("this is not something to accept; write `- [gird, grid]`, `- optional: LINE`, or "
              "`- rewrite: TEXT` with `to: TEXT`");
  }
  check_keys(item, {"rewrite", "to", "optional"});
  const Node* const line = item.find("optional");
  if (line == nullptr) {
    return read_rewrite(item, draft);
  }
  if (item.items.size() > 1) {
    line->fail_at_key("`optional` stands alone; start a new item with \"- \"");
  }
  return OptionalLine{draft.snippets.read_line(*line)};
}

} // namespace

void read_ignore(const Node& value, Draft& draft) {
  const Words words = mapped(ignore_words, &IgnoreWord::word);
  Ignored ignored;
  for (const Node& item : as_one_or_more(value, "[blank-lines, spacing]")) {
    ignored.*ignore_words.at(as_one_of(item, words)).flag = true;
  }
  draft.test.tolerance.ignore = ignored;
}

void read_accept(const Node& value, Draft& draft) {
  draft.test.tolerance.accept.clear();
  for (const Node& item : as_list(value, "\"- [gird, grid]\"")) {
    draft.test.tolerance.accept.push_back(read_acceptance(item, draft));
  }
}

void read_numbers(const Node& value, Draft& draft) {
  draft.test.tolerance.numbers =
      as_text(value) == "false" ? std::nullopt : std::optional(as_number(value, 1e9));
}

void read_only(const Node& value, Draft& draft) {
  draft.test.only.clear();
  for (const Node& item : as_one_or_more(value, "[\"Score: {{...}}\"]")) {
    draft.test.only.push_back(draft.snippets.read_line(item));
  }
}

} // namespace rehearse
