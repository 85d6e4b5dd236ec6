#include "yaml/yaml.hpp"

#include "support/unicode.hpp"
#include "yaml/yaml_text.hpp"

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/node/node.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <optional>
#include <sstream>

namespace rehearse {
namespace {

// Builds the tree from yaml-cpp's events. Its own tree hides repeated keys and forgets how a
// scalar was written.
class TreeBuilder : public YAML::EventHandler {
public:
  explicit TreeBuilder(std::shared_ptr<const YamlFile> source) : source_(std::move(source)) {
    root_.source = source_;
  }

  // Throws YAML::Exception or TranscriptError.
  void parse(std::string_view text) {
    std::istringstream stream{std::string(text)};
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(*this)) {
    }
  }

  Node finish() {
    for (const auto& [number, anchor] : anchors_) {
      if (!anchor.used) {
        source_->fail(anchor.offset, "YAML takes & for the start of an anchor, and nothing refers "
                                     "to this one; remove it, or " +
                                         advise_quotes(*source_, anchor.offset));
      }
    }
    return std::move(root_);
  }

  std::size_t last_key() const { return last_key_; }
  bool too_deep() const { return open_.size() > max_yaml_depth; }
  std::size_t offset_of(const YAML::Mark& mark) const {
    return std::min<std::size_t>(std::max(mark.pos, 0), source_->text().size() - 1);
  }

private:
  struct Open {
    Node node;
    YAML::anchor_t anchor = YAML::NullAnchor;
    // The key whose value comes next.
    std::optional<Node> key;
    std::map<std::string, std::size_t> key_offsets;
  };
  struct Anchor {
    std::size_t offset = 0;
    std::optional<Node> node;
    bool used = false;
  };

  void OnDocumentStart(const YAML::Mark& mark) override {
    // yaml-cpp also starts a document, and then does so for ever, at text that it cannot place.
    const std::size_t offset = offset_of(mark);
    if (++documents_ > 1 && !source_->line(offset).starts_with("---")) {
      throw YAML::ParserException(mark, "text after the end of the document");
    }
    if (documents_ > 1) {
      source_->fail(offset, "a second YAML document starts here; keep one case in each file");
    }
  }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    Node node = start(mark, "?", anchor);
    const bool has_key = !open_.empty() && open_.back().key;
    if (!has_key || node.begin > last_key_) {
      node.text = null_word_at(*source_, node.begin, wants_key());
    }
    node.kind = node.text.empty() ? Node::Kind::empty : Node::Kind::text;
    if (node.text.empty() && has_key) {
      node.begin = last_key_;
    }
    node.end = node.begin + node.text.size();
    add(std::move(node), anchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    Node node = start(mark, tag, anchor);
    node.kind = Node::Kind::text;
    node.text = value;
    measure_scalar(node, parent_indent(node.begin));
    if (node.style == Node::Style::quoted && !is_valid_utf8(value)) {
      node.fail(R"(the escapes \_ and \N are not supported; write \u00A0 or \u0085)");
    }
    add(std::move(node), anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t number) override {
    Anchor& anchor = anchors_[number];
    if (!anchor.node) {
      source_->fail(offset_of(mark), "this alias is inside its own anchor; move it outside");
    }
    anchor.used = true;
    charge_alias(*anchor.node, offset_of(mark));
    add(*anchor.node, YAML::NullAnchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    open(start(mark, tag, anchor), Node::Kind::list, anchor, style);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    open(start(mark, tag, anchor), Node::Kind::map, anchor, style);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

  Node start(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor) {
    const std::string_view text = source_->text();
    Node node{.shared = anchor != YAML::NullAnchor, .source = source_, .begin = offset_of(mark)};
    if (node.shared) {
      anchors_[anchor].offset = node.begin;
      const std::size_t after = text.find_first_of(" \t\n", node.begin);
      node.begin = std::min(text.find_first_not_of(" \t\n", after), text.size() - 1);
    }
    if (text[node.begin] == '!' || (tag != "?" && tag != "!" && !tag.empty())) {
      node.fail("YAML takes ! for the start of a tag; " + advise_quotes(*source_, node.begin));
    }
    if (++values_ > max_yaml_values) {
      node.fail(fmt::format("the file has more than {} values; split it", max_yaml_values));
    }
    node.key_begin = node.begin;
    if (!open_.empty()) {
      const Open& parent = open_.back();
      node.key = parent.key ? parent.key->text : std::string(head(parent.node.key, 100));
    }
    return node;
  }

  bool wants_key() const {
    return !open_.empty() && open_.back().node.kind == Node::Kind::map && !open_.back().key;
  }

  std::optional<std::size_t> parent_indent(std::size_t offset) const {
    if (open_.empty() || open_.back().node.style == Node::Style::flow || wants_key()) {
      return std::nullopt;
    }
    const std::size_t dash_or_key = open_.back().key ? last_key_ : open_.back().node.begin;
    return source_->column(std::min(dash_or_key, offset));
  }

  void open(Node node, Node::Kind kind, YAML::anchor_t anchor, YAML::EmitterStyle::value style) {
    node.kind = kind;
    node.style = style == YAML::EmitterStyle::Flow ? Node::Style::flow : Node::Style::plain;
    open_.push_back({.node = std::move(node), .anchor = anchor});
    if (too_deep()) {
      open_.back().node.fail(fmt::format(
          "lists and maps are nested more than {} deep; if this is text, put it in quotes",
          max_yaml_depth));
    }
  }

  void close() {
    Open closed = std::move(open_.back());
    open_.pop_back();
    add(std::move(closed.node), closed.anchor);
  }

  void add(Node node, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) {
      anchors_[anchor].node = node;
    }
    if (open_.empty()) {
      root_ = std::move(node);
      return;
    }
    if (wants_key()) {
      add_key(std::move(node));
      return;
    }
    Open& parent = open_.back();
    if (parent.key) {
      node.key = std::move(parent.key->text);
      node.key_begin = parent.key->begin;
      parent.key.reset();
    }
    parent.node.items.push_back(std::move(node));
  }

  void add_key(Node key) {
    Open& map = open_.back();
    if (key.kind != Node::Kind::text) {
      map.node.fail(fmt::format("YAML takes this for a map, not for text; {}",
                                advise_quotes(*source_, map.node.begin)));
    }
    if (map.node.style != Node::Style::flow) {
      refuse_tab_indent(*source_, key.begin);
    }
    const auto [first, is_new] = map.key_offsets.emplace(key.text, key.begin);
    if (!is_new) {
      key.fail(fmt::format("the key {} is given twice, first on line {}; remove one, or start a "
                           "new item with \"- \"",
                           in_quotes(key.text), source_->line_number(first->second)));
    }
    last_key_ = key.begin;
    map.key = std::move(key);
  }

  void charge_alias(const Node& node, std::size_t offset) {
    aliased_bytes_ += node.text.size() + node.key.size();
    if (++aliased_values_ > max_aliased_values || aliased_bytes_ > max_transcript_size) {
      source_->fail(offset, fmt::format("aliases expand to more than {} values or {}; use fewer",
                                        max_aliased_values, format_size(max_transcript_size)));
    }
    for (const Node& item : node.items) {
      charge_alias(item, offset);
    }
  }

  std::shared_ptr<const YamlFile> source_;
  Node root_;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, Anchor> anchors_;
  std::size_t documents_ = 0;
  std::size_t last_key_ = 0;
  std::size_t values_ = 0;
  std::size_t aliased_values_ = 0;
  std::size_t aliased_bytes_ = 0;
};

// yaml-cpp scans a whole run of opening brackets, at some 300 bytes each, before its first event.
// Only a parser can tell them from brackets in text, so it is shown the file up to each point
// where suspiciously many are open.
void refuse_bracket_flood(const std::shared_ptr<const YamlFile>& source) {
  const std::string_view text = source->text();
  std::size_t suspicious = 4096;
  std::size_t open = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    open += text[at] == '[' || text[at] == '{' ? 1 : 0;
    open -= open > 0 && (text[at] == ']' || text[at] == '}') ? 1 : 0;
    if (open < suspicious) {
      continue;
    }
    suspicious *= 8;
    TreeBuilder builder(source);
    try {
      builder.parse(text.substr(0, at));
    } catch (const std::runtime_error&) {
      // Any other error may come from the cut.
      if (builder.too_deep()) {
        throw;
      }
    }
  }
}

} // namespace

const Node* Node::find(std::string_view name) const {
  const auto found =
      std::ranges::find_if(items, [&](const Node& item) { return item.key == name; });
  return kind == Kind::map && found != items.end() ? &*found : nullptr;
}

Node parse_yaml(const std::shared_ptr<const YamlFile>& source) {
  refuse_bracket_flood(source);
  TreeBuilder builder(source);
  try {
    builder.parse(source->text());
  } catch (const YAML::Exception& error) {
    explain_syntax_error(*source, builder.offset_of(error.mark), builder.last_key(),
                         head(error.msg, 100));
  }
  return builder.finish();
}

} // namespace rehearse
