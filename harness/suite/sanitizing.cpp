#include "suite/sanitizing.hpp"

#include "replay/replay.hpp"

namespace rehearse {
namespace {

// The first fault that is no leak, since that is most likely the cause.
std::optional<MemoryFault> first_fault(const Program& sanitized, std::span<const Recording> steps) {
  Workspace workspace(sanitized);
  for (const Recording& step : steps) {
    Conditions conditions = step.conditions;
    conditions.memcheck = false;
    const Recording again = replay(conditions, inputs_of(step), workspace, true);
    if (again.memory_fault) {
      return again.memory_fault;
    }
  }
  return std::nullopt;
}

} // namespace

bool locate_crash(const Program& program, std::span<Recording> steps) {
  if (!program.sanitized && !program.is_sanitized) {
    return false;
  }
  std::optional<MemoryFault> fault;
  try {
    fault = first_fault(program.is_sanitized ? program : program.sanitized(), steps);
  } catch (const Error&) {
    // It does not build with the sanitizer, and the crash stands as it is.
  }
  steps.back().memory_fault = fault;
  return fault.has_value();
}

} // namespace rehearse
