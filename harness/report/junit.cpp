// The shape that both GitLab and Jenkins read.
#include "report/entry.hpp"
#include "report/format.hpp"
#include "support/unicode.hpp"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <map>
#include <set>
#include <sstream>

namespace rehearse {
namespace {

using Group = std::vector<CaseResult>;

std::string seconds(std::chrono::microseconds time) {
  return fmt::format("{:.3f}", std::chrono::duration<double>(time).count());
}

void set(pugi::xml_node node, const char* name, const std::string& value) {
  node.append_attribute(name).set_value(value.c_str());
}

void set_totals(pugi::xml_node node, Results results) {
  const Totals totals = totals_of(results);
  std::chrono::microseconds time{0};
  for (const CaseResult& result : results) {
    time += result.time;
  }
  set(node, "tests", std::to_string(results.size()));
  set(node, "failures", std::to_string(totals.failed + totals.slips));
  set(node, "errors", std::to_string(totals.errors));
  set(node, "skipped", std::to_string(totals.skipped));
  set(node, "time", seconds(time));
}

void add_outcome(pugi::xml_node test, const CaseResult& result) {
  const Outcome outcome = result.verdict.outcome;
  const std::string message = message_of(result);
  if (outcome == Outcome::pass) {
    if (!message.empty()) {
      test.append_child("system-out").text().set(message.c_str());
    }
    return;
  }
  const char* const fault_or_skip = outcome == Outcome::skipped ? "skipped" : "error";
  pugi::xml_node node = test.append_child(is_failure(outcome) ? "failure" : fault_or_skip);
  set(node, "message", summarize(result.verdict));
  if (outcome != Outcome::skipped) {
    set(node, "type", std::string(name_of(outcome)));
    // GitLab shows only the body.
    node.text().set(message.c_str());
  }
}

} // namespace

std::string junit_report(Results results) {
  std::map<std::string, Group> folders;
  for (const CaseResult& result : results) {
    const std::string folder = result.file.parent_path();
    folders[folder.empty() ? "rehearse" : visible(folder)].push_back(result);
  }
  pugi::xml_document document;
  pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  set(declaration, "version", "1.0");
  set(declaration, "encoding", "UTF-8");
  pugi::xml_node root = document.append_child("testsuites");
  set_totals(root, results);
  std::set<std::string> names;
  for (const auto& [folder, group] : folders) {
    pugi::xml_node suite = root.append_child("testsuite");
    set(suite, "name", folder);
    set_totals(suite, group);
    for (const CaseResult& result : group) {
      pugi::xml_node test = suite.append_child("testcase");
      set(test, "classname", folder);
      // GitLab drops a test whose name it has already seen.
      set(test, "name", unique_name(visible(result.name), names));
      set(test, "file", visible(result.file.native()));
      set(test, "time", seconds(result.time));
      add_outcome(test, result);
    }
  }
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

} // namespace rehearse
