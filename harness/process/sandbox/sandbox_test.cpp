#include "process/sandbox/sandbox.hpp"
#include "process/session.hpp"
#include "support/file.hpp"
#include "support/path.hpp"
#include "support/text.hpp"

#include <gmock/gmock.h>

#include <csignal>
#include <cstdlib>
#include <span>

#include <netinet/in.h>
#include <sys/socket.h>

namespace rehearse {
namespace {

using Kind = Ending::Kind;
using testing::HasSubstr;
using testing::Not;

std::string bundle_with_data() {
  std::string bundle;
  add_to_bundle(bundle, {"data/maze.txt", "walls\n"});
  return bundle;
}

class Sandboxed : public testing::Test {
protected:
  Recording run(Launch launch, const Words& lines = {}, const MemoryFile* products = nullptr) {
    Session session(sandbox_->enclose(std::move(launch), files_, products));
    for (auto line = lines.begin(); session.advance() && line != lines.end(); ++line) {
      session.type({InputKind::line, *line});
    }
    return session.finish();
  }

  Recording shell(const std::string& script, const Limits& limits = {}) {
    return run({.command = {"sh", "-c", script}, .limits = limits, .piped_input = ""});
  }
  Recording python(const std::string& script, const Limits& limits = {}) {
    return run({.command = {"python3", "-c", script}, .limits = limits, .piped_input = ""});
  }
  std::string output_of(const std::string& script) { return shell(script).turns.back().output; }
  void use(const SandboxOptions& options) { sandbox_.emplace(options); }

private:
  std::optional<Sandbox> sandbox_{SandboxOptions{}};
  MemoryFile files_{bundle_with_data()};
};

TEST_F(Sandboxed, WaitsAreSeenExactlyAndTheTerminalCanBeReopened) {
  const Recording recording = run(
      {.command = {"sh", "-c",
                   "printf 'a? '; read a; printf 'b? ' >/dev/stdout; read b </dev/tty; echo $a$b"}},
      {"1", "2"});
  ASSERT_EQ(recording.turns.size(), 3);
  EXPECT_EQ(recording.turns[0].output, "a? ");
  EXPECT_EQ(recording.turns[1].output, "b? ");
  EXPECT_EQ(recording.turns[1].pacing, Pacing::seen);
  EXPECT_EQ(trim(recording.turns[2].output), "12");
}

// The orphan becomes a child of the sandbox's init, beside the program.
TEST_F(Sandboxed, ATurnLastsWhileAnOrphanOrAChildWorks) {
  const std::string count = "n=0; while [ $n -lt 20000 ]; do n=$((n + 1)); done; printf counted";
  for (const bool isolated : {true, false}) {
    use({.isolated = isolated});
    for (const std::string& worker : {"( { " + count + "; } & );", "{ " + count + "; } &"}) {
      const Recording recording = run({.command = {"sh", "-c", worker + " read a"}}, {"1"});
      ASSERT_EQ(recording.turns.size(), 2) << worker;
      EXPECT_EQ(recording.turns[0].output, "counted") << worker;
      EXPECT_EQ(recording.turns[0].pacing, Pacing::seen) << worker;
    }
  }
}

TEST_F(Sandboxed, NoTurnOfManyEndsEarly) {
  constexpr std::size_t turns = 2000;
  const Recording recording =
      run({.command = {"sh", "-c", "while printf a; printf b; read line; do printf $line; done"}},
          Words(turns, "x"));
  ASSERT_EQ(recording.turns.size(), turns + 1);
  for (const auto& turn : std::span(recording.turns).subspan(1)) {
    ASSERT_EQ(turn.output, "xab");
    ASSERT_EQ(turn.pacing, Pacing::seen);
  }
}

TEST_F(Sandboxed, ASignalIsToldFromAStatus) {
  EXPECT_EQ(shell("kill -SEGV $$").ending, (Ending{Kind::signalled, SIGSEGV}));
  EXPECT_EQ(shell("exit 139").ending, (Ending{Kind::exited, 139}));
  EXPECT_EQ(shell("trap '' TERM; kill 0; exit 3").ending, (Ending{Kind::exited, 3}));
}

TEST_F(Sandboxed, EachRunHasAFreshCopyWithOrWithoutIsolation) {
  for (const bool isolated : {true, false}) {
    use({.isolated = isolated});
    EXPECT_EQ(output_of("echo more >>data/maze.txt; touch new; cat data/maze.txt"),
              "walls\nmore\n");
    EXPECT_EQ(output_of("ls; cat data/maze.txt"), "data\nwalls\n");
  }
}

TEST_F(Sandboxed, ProductsComeOut) {
  const MemoryFile products;
  run({.command = {"sh", "-c", "rm -r data; echo x >made; chmod +x made; mkfifo pipe"},
       .piped_input = ""},
      {}, &products);
  products.inspect([](std::string_view bundle) {
    const std::vector<BundledFile> files = list_bundle(bundle).value();
    ASSERT_EQ(files.size(), 1);
    EXPECT_EQ(files[0].path, "made");
    EXPECT_EQ(files[0].contents, "x\n");
    EXPECT_TRUE(files[0].executable);
    EXPECT_FALSE(list_bundle(bundle.substr(0, bundle.size() - 1)));
  });
}

TEST_F(Sandboxed, ItIsNotRootAndHasNothingOfOurs) {
  setenv("REHEARSE_TEST_SECRET", "swordfish", 1);
  const TemporaryDirectory ours;
  fs::permissions(ours.path(), fs::perms::all);
  const std::string file = ours.write("case.yaml", "swordfish");
  EXPECT_NE(output_of("id -u"), "0\n");
  EXPECT_THAT(output_of("grep CapEff /proc/self/status"), HasSubstr("0000000000000000"));
  EXPECT_THAT(output_of("env; cat /proc/*/environ " + file), Not(HasSubstr("swordfish")));
  EXPECT_EQ(output_of("echo /proc/[0-9]*"), "/proc/1 /proc/2\n");
  EXPECT_EQ(output_of("for d in / /dev /usr /tmp .; do touch $d/x 2>&- && echo $d; done"),
            "/tmp\n.\n");
}

TEST_F(Sandboxed, WhatIsHiddenStaysSoInsideAMountedFolder) {
  const TemporaryDirectory tools;
  fs::permissions(tools.path(), fs::perms::all);
  tools.write("open.txt", "open\n");
  tools.write("suite/case.yaml", "secret\n");
  const fs::path reference = tools.write("reference", "secret\n");
  use({.mounted = {tools.path()}, .hidden = {tools.path() / "suite", reference}});
  EXPECT_EQ(output_of("find " + tools.path().string() + " ! -type d -exec cat {} + 2>&-"),
            "open\n");
}

TEST_F(Sandboxed, ItCannotReachOurOwnListener) {
  const Fd listener(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  auto* const generic = reinterpret_cast<sockaddr*>(&address);
  ASSERT_EQ(bind(listener.get(), generic, size), 0);
  ASSERT_EQ(listen(listener.get(), 2), 0);
  ASSERT_EQ(getsockname(listener.get(), generic, &size), 0);
  const std::string connect = "import socket; socket.socket().connect(('127.0.0.1', " +
                              std::to_string(ntohs(address.sin_port)) + "))";
  EXPECT_THAT(python(connect).turns.back().output, HasSubstr("Connection refused"));
  use({.isolated = false});
  EXPECT_EQ(python(connect).ending, Ending{});
}

TEST_F(Sandboxed, FilesAndDiskAreLimited) {
  EXPECT_THAT(output_of("(head -c 100M /dev/zero >big) 2>&-; wc -c <big"),
              testing::EndsWith("67108864\n"));
  const Recording full = shell("for f in a b /tmp/c; do head -c 50M /dev/zero >$f; done; sleep 1");
  EXPECT_TRUE(contains(full.turns.back().output, "No space left") ||
              full.ending.kind == Kind::memory_limit);
  EXPECT_EQ(
      python("import time\nfor n in range(60000): open(str(n), 'w')\ntime.sleep(20)").ending.kind,
      Kind::memory_limit);
  EXPECT_THAT(python("import os; os.memfd_create('x')").turns.back().output,
              HasSubstr("not implemented"));
}

TEST_F(Sandboxed, MemoryIsLimitedForTheWholeTree) {
  EXPECT_EQ(python("import os, time\nos.fork(); os.fork()\nx = b'x' * (30 << 20)\ntime.sleep(20)",
                   {.memory = 90 * megabyte})
                .ending.kind,
            Kind::memory_limit);
}

TEST_F(Sandboxed, ProcessesAreLimitedHoweverQuickTheProgram) {
  EXPECT_EQ(shell("for n in 1 2 3; do sleep 20 & done", {.processes = 4}).ending, Ending{});
  EXPECT_EQ(shell("for n in 1 2 3 4; do sleep 20 & done", {.processes = 4}).ending.kind,
            Kind::process_limit);
  EXPECT_THAT(output_of("grep processes /proc/self/limits"), Not(HasSubstr("unlimited")));
}

TEST_F(Sandboxed, WhatCannotBeStartedIsOurFault) {
  EXPECT_THROW(run({.command = {"no-such-compiler"}}), StartError);
  const Ending ending = run({.command = {"/no/such/compiler"}}).ending;
  EXPECT_EQ(ending.kind, Kind::fault);
  EXPECT_THAT(ending.reason, HasSubstr("cannot start /no/such/compiler"));
}

} // namespace
} // namespace rehearse
