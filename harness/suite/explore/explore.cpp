#include "suite/explore/explore.hpp"

#include "suite/explore/shrink.hpp"
#include "suite/parallel.hpp"
#include "support/file.hpp"
#include "support/text.hpp"
#include "transcript/write.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>

namespace rehearse {
namespace {

namespace fs = std::filesystem;

// Runs are planned a batch at a time and learnt from in order, so that the number of jobs makes no
// difference to them.
constexpr std::size_t batch_size = 16;

class Explorer {
public:
  Explorer(const Case& suite, const Program& program, const ExploreOptions& options)
      : trials_(suite, program), options_(options), dice_(options.seed) {}

  std::optional<Finding> explore() {
    for (std::size_t done = 0; done < options_.runs; done += batch_size) {
      options_.progress(fmt::format("{} of {} done", done, count_of(options_.runs, "run")));
      const auto found = run_batch(std::min(batch_size, options_.runs - done), true);
      for (std::size_t index = 0; index < found.size(); ++index) {
        if (found[index]) {
          return make_finding(*found[index], done + index + 1);
        }
      }
    }
    return std::nullopt;
  }

private:
  std::vector<std::optional<Difference>> run_batch(std::size_t count, bool with_program) {
    std::vector<Dialogue> plans;
    std::vector<Dice> dice;
    while (plans.size() < count) {
      plans.push_back(frontier_.plan(trials_.vocabulary(), dice_));
      dice.push_back(dice_.split());
    }
    std::vector<Recording> references(count);
    std::vector<std::optional<Difference>> found(count);
    // A program that hangs would cost its time limit in each run of the batch.
    std::atomic<std::size_t> hit{with_program ? count : 0};
    in_parallel(count, options_.jobs, [&](std::size_t index) {
      if (!trials_.is_random()) {
        references[index] = trials_.run_reference(plans[index], &dice[index]);
      }
      if (index < hit) {
        found[index] = trials_.is_random() ? trials_.run_random(plans[index], &dice[index])
                                           : trials_.compare(references[index]);
        hit = found[index] ? index : hit.load();
      }
    });
    for (const Recording& reference : references) {
      frontier_.learn(reference);
    }
    return found;
  }

  Finding make_finding(const Difference& first, std::size_t run) {
    const auto tell = [this](std::size_t inputs) {
      options_.progress(
          fmt::format("found a difference; shrinking it: {}", count_of(inputs, "input")));
    };
    tell(first.dialogue.inputs.size());
    if (!trials_.is_random()) {
      look_for_short_cuts(first.dialogue.inputs.size());
    }
    const Difference shortest = shrink(first, trials_, frontier_, options_.jobs, tell);
    Finding finding{trials_.case_for(shortest.dialogue), shortest.verdict, run,
                    first.dialogue.inputs.size()};
    finding.test.name = fmt::format("A difference found by exploring with seed {}", options_.seed);
    finding.test.repeat = trials_.is_random() ? repeats_to_show(shortest.dialogue) : 1;
    return finding;
  }

  // Running the reference alone is cheap, and gives the frontier shorter ways to the same places.
  void look_for_short_cuts(std::size_t inputs) {
    constexpr std::size_t short_enough = 12;
    constexpr std::size_t batches = 40;
    for (std::size_t batch = 0; inputs > short_enough && batch < batches; ++batch) {
      run_batch(batch_size, false);
    }
  }

  // Whether a random program goes wrong depends on its draw. This many repeats miss it about once
  // in twenty thousand times, at the rate that we measure.
  std::size_t repeats_to_show(const Dialogue& dialogue) {
    constexpr std::size_t enough_failures = 5;
    constexpr std::size_t most_runs = 300;
    std::size_t runs = 0;
    std::size_t failures = 0;
    for (; runs < most_runs && failures < enough_failures; ++runs) {
      failures += trials_.run_random(dialogue, nullptr) ? 1 : 0;
    }
    return 10 * runs / std::max<std::size_t>(failures, 1);
  }

  Trials trials_;
  const ExploreOptions& options_;
  Dice dice_;
  Frontier frontier_;
};

} // namespace

std::optional<Finding> explore(const Case& suite, const Program& program,
                               const ExploreOptions& options) {
  return Explorer(suite, program, options).explore();
}

void check_can_save(const fs::path& file) {
  if (fs::exists(file) && (fs::is_directory(file) || !fs::is_empty(file))) {
    throw Error(
        fmt::format("{} is already there; remove it, or save to another name", file.native()));
  }
  if (!fs::is_directory(fs::absolute(file).parent_path())) {
    throw Error(fmt::format("cannot save to {}: there is no such folder", file.native()));
  }
}

void save_finding(const Finding& finding, const Case& suite, const fs::path& file) {
  const auto folder_of = [](const fs::path& path) {
    return fs::weakly_canonical(fs::absolute(path).parent_path());
  };
  const bool outside =
      folder_of(file).lexically_relative(folder_of(suite.file)).native().starts_with("..");
  Case test = finding.test;
  test.file = file;
  write_file(file, write_case(test, outside));
}

} // namespace rehearse
