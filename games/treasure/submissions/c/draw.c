// Part of a made-up sample solution: see sample.h.
#include "sample.h"

#include <stdlib.h>
#include <sys/random.h>
#include <time.h>

static unsigned seed(void) {
  unsigned value = 0;
  if (on("wrong-draw-never-seeded")) {
    return 1;
  }
  if (on("habit-seeded-by-the-clock") || getrandom(&value, sizeof value, 0) < 0) {
    return (unsigned)time(NULL);
  }
  return value;
}

Cell draw_treasure(void) {
  srand(seed());
  Cell treasure;
  treasure.x = rand() % (on("wrong-draw-x-never-ten") ? 9 : 10) + 1;
  treasure.y = rand() % (on("wrong-draw-y-up-to-eleven") ? 11 : 10) + 1;
  if (on("wrong-draw-from-zero")) {
    --treasure.x;
    --treasure.y;
  }
  if (on("wrong-draw-y-never-one") && treasure.y == 1) {
    treasure.y = 2;
  }
  if (on("wrong-draw-once-for-both")) {
    treasure.y = treasure.x;
  }
  return treasure;
}
