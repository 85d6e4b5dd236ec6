#include "company.hpp"

#include "family.hpp"
#include "java.hpp"
#include "kernel.hpp"
#include "node.hpp"
#include "settings.hpp"
#include "text.hpp"

namespace rehearse::script {
namespace {

bool has_other_threads() {
  switch (settings.runtime) {
  case Runtime::java:
    return has_other_java_threads();
  case Runtime::node:
    return has_node_workers();
  default:
    return status_of(own_pid()).threads != 1;
  }
}

bool is_only_child(pid_t child, pid_t parent) {
  const TaskFile file(parent, "children");
  const std::string_view children = file.text();
  return static_cast<pid_t>(leading_number(children)) == child &&
         children.find(' ') + 1 == children.size();
}

// Each process from our parent up to the family's head must do nothing but wait for its one child.
Company company_among_ancestors() {
  for (pid_t child = own_pid(); child != family_head();) {
    const pid_t parent = status_of(child).parent;
    const TaskStatus status = status_of(parent);
    if (status.threads != 1 || !is_only_child(child, parent)) {
      return Company::present;
    }
    // The place is 0 until the parent has left the processor, though it may count as asleep.
    const TaskFile place(parent, "wchan");
    if (status.is_running() || place.text() == "0") {
      return Company::unsettled;
    }
    // It may have started another child before it began to wait.
    if (place.text() != "do_wait" || !is_only_child(child, parent)) {
      return Company::present;
    }
    child = parent;
  }
  return Company::none;
}

bool is_asleep(pid_t thread) {
  return !status_of(thread).is_running();
}

bool has_company_of_its_own() {
  return is_skipping_forbidden() || has_children() || has_other_threads();
}

} // namespace

bool shares_time_with_others() {
  return has_company_of_its_own() || company_among_ancestors() == Company::present;
}

Company look_for_company() {
  // A thread of Node's that is running may have a result to hand in, or be a worker that starts.
  if (settings.runtime == Runtime::node && !all_other_threads(is_asleep)) {
    return has_node_workers() ? Company::present : Company::unsettled;
  }
  const Company ancestors = company_among_ancestors();
  // Asked last, since a parent may set a timer just before it waits.
  return has_company_of_its_own() ? Company::present : ancestors;
}

} // namespace rehearse::script
