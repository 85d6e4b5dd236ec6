#include "match/any_order.hpp"

#include "match/locate.hpp"

namespace rehearse {
namespace {

// Equal lines are paired first. A pattern may fit several of the rest, so one that finds no free
// line takes another's if that can move on, which is Kuhn's method for a matching.
class Pairing {
public:
  Pairing(const Document& expected, const Document& actual, Alignment& alignment)
      : expected_(expected), actual_(actual), alignment_(alignment), owners_(actual.size()) {}

  std::variant<Captures, Mismatch> run() {
    std::vector<std::size_t> unpaired = pair_equal_lines();
    open_ = free_lines();
    std::stable_partition(unpaired.begin(), unpaired.end(),
                          [&](std::size_t wanted) { return !alignment_.may_be_missing(wanted); });
    bool takes_more = false;
    for (const std::size_t wanted : unpaired) {
      std::vector<bool> tried(actual_.size());
      if (expected_.is_any_lines(wanted)) {
        takes_more = true;
      } else if (!place(wanted, tried) && !alignment_.may_be_missing(wanted)) {
        return mismatch_between(expected_, wanted, actual_,
                                likeliest_line(expected_.line(wanted), actual_, free_lines()));
      }
    }
    if (const std::vector<std::size_t> extra = free_lines(); !takes_more && !extra.empty()) {
      return mismatch_between(expected_, std::nullopt, actual_, extra.front());
    }
    return captures();
  }

private:
  // Gives the expected lines that are left.
  std::vector<std::size_t> pair_equal_lines() {
    std::multimap<std::string, std::size_t> printed;
    for (std::size_t index = 0; index < actual_.size(); ++index) {
      printed.emplace(comparable(actual_, index), index);
    }
    std::vector<std::size_t> unpaired;
    for (std::size_t wanted = 0; wanted < expected_.size(); ++wanted) {
      const auto equal = printed.find(comparable(expected_, wanted));
      if (equal == printed.end() || expected_.has_holes(wanted)) {
        unpaired.push_back(wanted);
      } else {
        owners_[equal->second] = wanted;
        printed.erase(equal);
      }
    }
    return unpaired;
  }

  std::vector<std::size_t> free_lines() const {
    std::vector<std::size_t> lines;
    for (std::size_t index = 0; index < owners_.size(); ++index) {
      if (!owners_[index]) {
        lines.push_back(index);
      }
    }
    return lines;
  }

  bool place(std::size_t wanted, std::vector<bool>& tried) {
    const auto is_free = [&](std::size_t line) {
      return !owners_[line] && alignment_.lines_match(wanted, line);
    };
    const auto can_be_freed = [&](std::size_t line) {
      if (tried[line] || !owners_[line] || !alignment_.lines_match(wanted, line)) {
        return false;
      }
      tried[line] = true;
      return place(*owners_[line], tried);
    };
    auto found = std::ranges::find_if(open_, is_free);
    found = found != open_.end() ? found : std::ranges::find_if(open_, can_be_freed);
    if (found != open_.end()) {
      owners_[*found] = wanted;
    }
    return found != open_.end();
  }

  Captures captures() {
    Captures all;
    for (const std::size_t line : open_) {
      all.merge(owners_[line] ? alignment_.captures_at(*owners_[line], line) : Captures{});
    }
    return all;
  }

  const Document& expected_;
  const Document& actual_;
  Alignment& alignment_;
  // For each printed line, the expected one that has it.
  std::vector<std::optional<std::size_t>> owners_;
  // The printed lines that no expected one equals.
  std::vector<std::size_t> open_;
};

} // namespace

std::variant<Captures, Mismatch> pair_in_any_order(const Document& expected, const Document& actual,
                                                   Alignment& alignment) {
  return Pairing(expected, actual, alignment).run();
}

} // namespace rehearse
