#include "process/cpu_quota.hpp"
#include "support/file.hpp"

#include <gtest/gtest.h>

namespace rehearse {
namespace {

TEST(CpuQuota, TheTightestGroupAboveUsCountsInEitherVersion) {
  const TemporaryDirectory top;
  top.write("cpu.max", "max 100000\n");
  top.write("jobs/cpu.max", "125000 50000\n");
  top.write("jobs/a:b/cpu.max", "800000 100000\n");
  top.write("cpu/cpu.cfs_quota_us", "300000\n");
  top.write("cpu/cpu.cfs_period_us", "100000\n");
  top.write("cpu/free/cpu.cfs_quota_us", "-1\n");
  top.write("cpu/free/cpu.cfs_period_us", "100000\n");
  EXPECT_EQ(cpu_quota("0::/jobs/a:b\n", top.path()), 2.5);
  EXPECT_EQ(cpu_quota("4:cpu,cpuacct:/free\n0::/\n", top.path()), 3);
  EXPECT_EQ(cpu_quota("4:cpu:/docker/not-mounted\n", top.path()), 3);
  EXPECT_EQ(cpu_quota("3:cpuset:/jobs\n0::/elsewhere\nnonsense\n", top.path()), std::nullopt);
}

} // namespace
} // namespace rehearse
