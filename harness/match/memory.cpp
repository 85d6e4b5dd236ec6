#include "match/memory.hpp"

#include "support/units.hpp"

#include <algorithm>
#include <list>
#include <map>
#include <mutex>
#include <tuple>

namespace rehearse {
namespace {

// Quicker to make than the template's source.
std::string key_for(const Template& text) {
  std::string key;
  for (const Template::Piece& piece : text.pieces) {
    const auto* const literal = std::get_if<Template::Literal>(&piece);
    key += literal != nullptr ? std::to_string(literal->text.size()) + ':' + literal->text
                              : to_source(piece);
  }
  return key;
}

} // namespace

std::shared_ptr<const Rules> compiled(RulesKey key) {
  constexpr std::size_t most_kept = 64;
  thread_local std::list<std::pair<RulesKey, std::shared_ptr<const Rules>>> latest_first;
  const auto found = std::ranges::find(
      latest_first, key, [](const auto& entry) -> const RulesKey& { return entry.first; });
  if (found != latest_first.end()) {
    latest_first.splice(latest_first.begin(), latest_first, found);
  } else {
    auto rules = std::make_shared<const Rules>(key.tolerance, key.only, key.piped);
    latest_first.emplace_front(std::move(key), std::move(rules));
    latest_first.resize(std::min(latest_first.size(), most_kept));
  }
  return latest_first.front().second;
}

std::optional<Captures> remembered_match(const std::shared_ptr<const Rules>& rules,
                                         const Template& expected, std::string_view output,
                                         bool has_prompt,
                                         const std::function<std::optional<Captures>()>& work_out) {
  constexpr std::size_t most_bytes = 2 * megabyte;
  constexpr std::size_t bytes_an_entry = 200;
  if (output.size() > most_bytes / 100) {
    return work_out();
  }
  using Key = std::tuple<std::shared_ptr<const Rules>, bool, std::string, std::string>;
  thread_local std::map<Key, std::optional<Captures>> known;
  thread_local std::size_t bytes = 0;
  Key key{rules, has_prompt, output, key_for(expected)};
  if (const auto found = known.find(key); found != known.end()) {
    return found->second;
  }
  if (bytes > most_bytes) {
    known.clear();
    bytes = 0;
  }
  bytes += bytes_an_entry + output.size() + std::get<3>(key).size();
  return known.emplace(std::move(key), work_out()).first->second;
}

std::shared_ptr<const Mending> shared_mending(const Mending& mending) {
  constexpr std::size_t most_kept = 32;
  static std::mutex mutex;
  static std::list<std::shared_ptr<const Mending>> latest_first;
  const std::scoped_lock lock(mutex);
  const auto found =
      std::ranges::find_if(latest_first, [&](const auto& kept) { return *kept == mending; });
  if (found != latest_first.end()) {
    return *found;
  }
  latest_first.push_front(std::make_shared<const Mending>(mending));
  latest_first.resize(std::min(latest_first.size(), most_kept));
  return latest_first.front();
}

} // namespace rehearse
