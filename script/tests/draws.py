"""Programs that draw in each language's usual ways. Each line is a way's name and two draws."""

from scripted import Command, c, cpp, java, node, python

C_WAYS = r"""
#define TWO(name, draw) { long x = draw, y = draw; printf(name " %ld %ld\n", x, y); }
long micros() { struct timeval now; gettimeofday(&now, NULL); return now.tv_usec; }
long nanos(int id) { struct timespec now; clock_gettime(id, &now); return now.tv_nsec; }
unsigned by_getrandom() { unsigned n; getrandom(&n, sizeof n, 0); return n; }
unsigned by_getentropy() { unsigned n; getentropy(&n, sizeof n); return n; }
unsigned by_open() {
  unsigned n; int fd = open("/dev/urandom", O_RDONLY);
  read(fd, &n, sizeof n); close(fd); return n;
}
unsigned by_fopen() {
  unsigned n; FILE* file = fopen("/dev/urandom", "rb");
  fread(&n, sizeof n, 1, file); fclose(file); return n;
}
"""

C_MAIN = """
srand(time(NULL)); TWO("time", rand())
srand(getpid()); TWO("getpid", rand())
srand(time(0) ^ getpid()); TWO("time^getpid", rand())
srand(time(0) * getpid()); TWO("time*getpid", rand())
srand(clock()); TWO("clock", rand())
srandom(micros()); TWO("gettimeofday", random())
srand48(nanos(CLOCK_REALTIME)); TWO("drand48", drand48() * 1e9)
TWO("reseeded-gettimeofday", (srand(micros()), rand()))
TWO("reseeded-clock_gettime", (srand(nanos(CLOCK_MONOTONIC)), rand()))
TWO("arc4random", arc4random())
TWO("arc4random_uniform", arc4random_uniform(1000000000))
TWO("getrandom", by_getrandom())
TWO("getentropy", by_getentropy())
TWO("open", by_open())
TWO("fopen", by_fopen())
"""

CPP = r"""
#include <chrono>
#include <fstream>
#include <iostream>
#include <random>
#include <unistd.h>
using namespace std;
#define TWO(name, draw) { long x = draw, y = draw; cout << name " " << x << " " << y << "\n"; }
template <typename Clock> long ticks() { return Clock::now().time_since_epoch().count(); }
unsigned by_ifstream() { unsigned n; ifstream("/dev/urandom").read((char*)&n, 4); return n; }
int main() {
  TWO("random_device", random_device()())
  TWO("system_clock", mt19937(ticks<chrono::system_clock>())())
  TWO("steady_clock", mt19937(ticks<chrono::steady_clock>())())
  mt19937 engine(getpid());
  TWO("getpid", engine())
  TWO("ifstream", by_ifstream())
}
"""

PYTHON = """
import datetime, os, random, secrets, time, uuid
def two(name, draw): print(name, draw(), draw())
two("random", lambda: random.randrange(10**9))
two("secrets", lambda: secrets.randbelow(10**9))
two("urandom", lambda: int.from_bytes(os.urandom(4), "big"))
two("uuid4", lambda: uuid.uuid4().int)
two("time", lambda: random.Random(time.time()).randrange(10**9))
two("datetime", lambda: random.Random(str(datetime.datetime.now())).randrange(10**9))
print("hash", abs(hash("x")), abs(hash("y")))
"""

JAVA = """
int n = 1000000000;
Random random = new Random(), byMillis = new Random(System.currentTimeMillis());
Map<String, Callable<Object>> ways = new LinkedHashMap<>();
ways.put("Random", () -> random.nextInt(n));
ways.put("new-Random", () -> new Random().nextInt(n));
ways.put("Math.random", () -> (int) (Math.random() * n));
ways.put("ThreadLocalRandom", () -> ThreadLocalRandom.current().nextInt(n));
ways.put("SecureRandom", () -> new SecureRandom().nextInt(n));
ways.put("UUID", () -> UUID.randomUUID().hashCode() >>> 1);
ways.put("currentTimeMillis", () -> byMillis.nextInt(n));
ways.put("nanoTime", () -> new Random(System.nanoTime()).nextInt(n));
ways.put("Instant", () -> new Random(Instant.now().getNano()).nextInt(n));
ways.put("shuffle", () -> {
  List<Integer> cards = new ArrayList<>();
  for (int card = 0; card < 1000; card++) cards.add(card);
  Collections.shuffle(cards);
  return cards.get(0);
});
for (var way : ways.entrySet()) {
  System.out.println(way.getKey() + " " + way.getValue().call() + " " + way.getValue().call());
}
"""

NODE = """
const two = (name, draw) => console.log(name, draw(), draw());
const { randomInt, randomUUID } = require("crypto");
two("Math.random", () => Math.floor(Math.random() * 1e9));
two("randomInt", () => randomInt(1e9));
two("randomUUID", () => parseInt(randomUUID().slice(0, 8), 16));
"""


def in_c(compiler: Command = ("gcc",)) -> Command:
    return c(C_MAIN, C_WAYS, compiler)


def in_c_with_children() -> Command:
    """Needs its real process number."""
    return c(C_MAIN + "if (argc > 9) kill(fork(), SIGTERM);", C_WAYS)


def in_cpp(compiler: Command = ("g++",)) -> Command:
    return cpp(CPP, compiler)


def in_java() -> Command:
    return java(JAVA)


def in_python() -> Command:
    return python(PYTHON)


def in_node() -> Command:
    return node(NODE)


def in_perl() -> Command:
    return ("perl", "-e", 'printf "rand %d %d", rand(1e9), rand(1e9)')
