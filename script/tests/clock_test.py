"""The clock starts where it is told to, flows, and keeps the runtimes' timers working."""

import unittest

from scripted import CLOCK, c, cpp, java, node, python, run, variables

# Deadlines would be long past with the first, and years away with the second.
PAST_AND_FUTURE = [variables(clock=86400), variables(clock=4102444800)]


class Readings(unittest.TestCase):
    def test_the_date(self):
        for program in (
            ("date", "+%FT%T"),
            python("import datetime; print(datetime.datetime.now().isoformat())"),
            node("console.log(new Date().toISOString())"),
        ):
            self.assertEqual(run(program)[:19], "2026-03-01T09:00:00")

    def test_whole_seconds_twice_in_a_row_are_alike(self):
        program = c('printf("%ld %ld", time(0), time(0));')
        for seed in range(20):
            self.assertEqual(run(program, variables(seed)), f"{CLOCK} {CLOCK}")

    def test_busy_waits_end_and_replay(self):
        for program in (
            c("""time_t end = time(0) + 2; while (time(0) < end) {}
                 clock_t stop = clock() + CLOCKS_PER_SEC; long n = 0; while (clock() < stop) n++;
                 printf("%ld", n);"""),
            python("import time\nend = time.time() + 0.5\nwhile time.time() < end: pass\nprint(time.time())"),
            node("let n = 0; for (const end = Date.now() + 500; Date.now() < end; ) n++; console.log(n)"),
        ):
            self.assertEqual(run(program), run(program))

    def test_a_loop_with_much_work_between_readings_ends(self):
        # Steps alone would need millions of turns.
        program = c("""
            int turns = 0;
            for (time_t end = time(0) + 2; time(0) < end && turns < 100000; turns++) {
              for (volatile int work = 0; work < 1000000; work++) {}
            }
            printf("%d", turns < 100000);""")
        self.assertEqual(run(program), "1")

    def test_a_childs_real_sleep_is_seen_to_pass(self):
        program = python("""if True:
            import os, time
            start = time.monotonic(); os.system("sleep 0.1"); time.sleep(0.1)
            print(round(time.monotonic() - start, 2))""")
        self.assertEqual(run(program, variables(skip=False)), "0.2")

    def test_a_busy_wait_on_nodes_steady_clock_ends(self):
        run(node("for (const end = performance.now() + 100; performance.now() < end; );"))

    def test_compiled_java_keeps_the_scripted_clock(self):
        program = java("""
            System.out.println(LocalDate.now());
            long turns = 0;
            for (long end = System.currentTimeMillis() + 2000; System.currentTimeMillis() < end; ) turns++;
            System.out.println(turns + " " + System.nanoTime());""")
        shown = run(program)
        self.assertEqual(shown.split()[0], "2026-03-01")
        self.assertEqual(run(program), shown)

    def test_a_busy_wait_does_not_overtake_an_alarm(self):
        program = c(
            """signal(SIGALRM, ring); ualarm(200000, 0);
               for (clock_t end = clock() + 400000; clock() < end; ) {}
               printf("%d", rung);""",
            "volatile int rung; void ring(int signal) { rung = 1; }",
        )
        self.assertEqual(run(program), "1")


class Timers(unittest.TestCase):
    def check(self, program, expected):
        for script in PAST_AND_FUTURE:
            self.assertEqual(run(program, script), expected)

    def test_c(self):
        program = c(
            """
            pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER; pthread_mutex_lock(&mutex);
            pthread_cond_t condition; pthread_condattr_t kind; pthread_condattr_init(&kind);
            for (int id = CLOCK_REALTIME; id <= CLOCK_MONOTONIC; id++) {
              pthread_condattr_setclock(&kind, id); pthread_cond_init(&condition, &kind);
              pthread_cond_timedwait(&condition, &mutex, soon(id)); report();
            }
            pthread_mutex_timedlock(&mutex, soon(CLOCK_REALTIME)); report();
            sem_t semaphore; sem_init(&semaphore, 0, 0);
            sem_timedwait(&semaphore, soon(CLOCK_REALTIME)); report();
            int timer = timerfd_create(CLOCK_REALTIME, 0); long count;
            struct itimerspec setting = {.it_value = *soon(CLOCK_REALTIME)};
            timerfd_settime(timer, TFD_TIMER_ABSTIME, &setting, NULL);
            read(timer, &count, sizeof count); report();""",
            """
            long start; struct timespec end;
            long now(int id) { clock_gettime(id, &end); return end.tv_sec * 1000000000 + end.tv_nsec; }
            struct timespec* soon(int id) {
              start = now(CLOCK_MONOTONIC);
              long time = now(id) + 30000000;
              end = (struct timespec){time / 1000000000, time % 1000000000};
              return &end;
            }
            void report() { printf("%d", now(CLOCK_MONOTONIC) - start >= 30000000); }""",
        )
        self.check(program, "11111")

    def test_cpp(self):
        program = cpp("""
            #include <future>
            #include <cstdio>
            #include <thread>
            using namespace std; using namespace chrono;
            int main() {
              auto start = steady_clock::now();
              promise<int> never; auto result = never.get_future();
              result.wait_for(20ms);
              result.wait_until(system_clock::now() + 20ms);
              mutex guard; unique_lock lock(guard);
              condition_variable().wait_for(lock, 20ms, [] { return false; });
              this_thread::sleep_for(1h);
              this_thread::sleep_until(system_clock::now() + 1h);
              printf("%ld", (steady_clock::now() - start - 2h) / 20ms);
            }""")
        self.check(program, "3")

    def test_python(self):
        program = python("""if True:
            import asyncio, queue, sched, threading, time
            start = time.monotonic()
            threading.Event().wait(0.02)
            line = queue.Queue()
            threading.Timer(0.02, line.put, ["timer"]).start()
            print(line.get(timeout=3600))
            async def after(delay): await asyncio.sleep(delay); print(delay)
            async def both(): await asyncio.gather(after(0.02), after(0.01))
            asyncio.run(both())
            plan = sched.scheduler(); plan.enter(0.02, 1, print, ["sched"]); plan.run()
            print(time.monotonic() - start >= 0.08)""")
        self.check(program, "timer\n0.01\n0.02\nsched\nTrue")

    def test_java(self):
        program = java("""
            long start = System.nanoTime();
            BlockingQueue<String> line = new LinkedBlockingQueue<>();
            new Timer(true).schedule(new TimerTask() { public void run() { line.add("timer"); } }, 30);
            System.out.println(line.poll(1, TimeUnit.HOURS));
            ScheduledExecutorService pool = Executors.newScheduledThreadPool(1);
            System.out.println(pool.schedule(() -> "pool", 30, TimeUnit.MILLISECONDS).get());
            pool.shutdown();
            line.poll(30, TimeUnit.MILLISECONDS);
            LockSupport.parkUntil(System.currentTimeMillis() + 30);
            System.out.println(System.nanoTime() - start >= 85_000_000);""")
        self.check(program, "timer\npool\ntrue")


if __name__ == "__main__":
    unittest.main()
