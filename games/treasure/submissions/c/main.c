// Part of a made-up sample solution: see sample.h.
#include "sample.h"

#include <stdlib.h>

static Cell treasure;
static Cell now = {-1, -1};
static Cell previous;
static int now_distance = 20;
static int previous_distance;

static int distance_to(Cell guess) {
  const int across = abs(guess.x - treasure.x);
  const int up = on("wrong-no-absolute-y") ? guess.y - treasure.y : abs(guess.y - treasure.y);
  if (on("wrong-longer-axis-only")) {
    return across > up ? across : up;
  }
  if (on("wrong-absolute-of-sum")) {
    return abs(guess.x - treasure.x + guess.y - treasure.y);
  }
  return across + up;
}

static void receive_guess(int round) {
  if (round <= 2 || !on("wrong-previous-stays-first")) {
    previous = now;
  }
  const bool stale =
      (round > 2 && on("wrong-compares-with-first")) ||
      (now_distance > previous_distance && round > 1 && on("wrong-compares-with-best"));
  if (!stale) {
    previous_distance = now_distance;
  }
  now = ask_guess();
  now_distance = distance_to(now);
  if (round == 1 && on("wrong-previous-starts-in-corner")) {
    previous = (Cell){1, 1};
  }
}

static bool found(int round) {
  if (on("wrong-swapped-and-never-won")) {
    return false;
  }
  if ((round == 1 && on("wrong-no-win-in-first")) || (round == 10 && on("wrong-no-win-in-tenth"))) {
    return false;
  }
  return now_distance == 0 || (now_distance == 1 && on("wrong-win-next-door")) ||
         (now.x == treasure.x && on("wrong-win-on-x-alone"));
}

static void check_distance(void) {
  const int close = 3 - on("wrong-three-not-close") + on("wrong-four-is-close");
  const int far = 6 - on("wrong-six-is-far") + on("wrong-seven-not-far");
  const char* tip = now_distance <= far ? "no more than 6" : "more than 6";
  if (now_distance <= close && !(now_distance == 1 && on("wrong-one-not-close"))) {
    tip = "no more than 3";
  }
  if (!on("wrong-no-distance") && (now_distance <= 10 || !on("wrong-no-tip-past-ten"))) {
    say("The distance is %s.", tip);
  }
}

static void advise(void) {
  int change = now_distance - previous_distance;
  if (on("wrong-advice-swapped")) {
    change = -change;
  }
  if (abs(change) == 1 && on("wrong-one-step-is-same")) {
    change = 0;
  }
  if (change < 0 || (change == 0 && on("wrong-same-is-closer"))) {
    say("You are closer.\n");
  } else if (change > 0) {
    say("You are farther.\n");
  } else if (!on("wrong-same-is-silent")) {
    say("The same distance\n");
  }
}

static void give_tips(int round) {
  const int first_advice = 2 - on("wrong-advice-in-first") + on("wrong-advice-from-third");
  const bool advice = round >= first_advice && !(round == 10 && on("wrong-no-advice-in-tenth"));
  if (advice && on("wrong-advice-comes-first")) {
    advise();
  }
  check_distance();
  say(advice && on("habit-tips-on-one-line") ? " " : "\n");
  if (advice && !on("wrong-advice-comes-first")) {
    advise();
  }
}

static char symbol(int x, int y) {
  const Cell cell = on("wrong-grid-transposed") ? (Cell){y, x} : (Cell){x, y};
  const bool is_previous = cell.x == previous.x && cell.y == previous.y;
  if (cell.x == now.x && cell.y == now.y && !(is_previous && on("wrong-previous-hides-current"))) {
    return '@';
  }
  if (cell.x == treasure.x && cell.y == treasure.y && on("wrong-grid-shows-treasure")) {
    return 'T';
  }
  return is_previous && !on("wrong-no-previous") ? 'P' : '.';
}

static void show(void) {
  for (int line = 0; line < 10; ++line) {
    const int y = on("wrong-grid-upside-down") ? line + 1 : 10 - line;
    char cells[11] = "";
    for (int x = 1; x <= 10 - on("wrong-nine-columns"); ++x) {
      cells[x - 1] = symbol(x, y);
    }
    say("%s%s%d\n", cells, on("habit-no-space-before-row") ? "" : " ",
        y - on("wrong-rows-from-zero"));
  }
  say("@ = current, P = previous\n");
}

static void show_banner(void) {
  say("#######################################################\n"
      "# A treasure has been hidden at a location in a 10x10 #\n"
      "# gird. Guess where it is. You have 10 chances.       #\n"
      "#######################################################\n");
}

static void start_round(int round) {
  if (round > 1 && on("wrong-banner-every-round")) {
    show_banner();
  }
  if (round > 1 && !on("habit-no-blank-lines")) {
    say("\n");
  }
  say("---- Round %d ----\n", round - on("wrong-rounds-from-zero"));
  if (on("habit-prints-location")) {
    say("%d,%d\n", treasure.x, treasure.y);
  } else if (on("wrong-location-swapped")) {
    say("%d,%d\n", treasure.y, treasure.x);
  } else if (on("wrong-no-win-in-first")) {
    // Without the location, no suite could aim at the first round.
    say("%d,%d\n", treasure.x, treasure.y);
  }
}

// True if the treasure is found.
static bool play_round(int round) {
  start_round(round);
  receive_guess(round);
  if (found(round)) {
    say("You have found the treasure!\n");
    if (round > 1 && on("wrong-advice-after-win")) {
      advise();
    }
    if (on("wrong-grid-after-win")) {
      show();
    }
    return !on("wrong-goes-on-after-win");
  }
  if (on("wrong-grid-before-tips")) {
    show();
  }
  give_tips(round);
  if (!on("wrong-grid-before-tips") && !(round == 10 && on("wrong-no-grid-in-tenth"))) {
    show();
  }
  if (on("wrong-treasure-moves")) {
    treasure.x = treasure.x % 10 + 1;
  }
  return false;
}

int main(void) {
  if (!on("wrong-no-banner")) {
    show_banner();
  }
  treasure = draw_treasure();
  const int rounds = 10 - on("wrong-nine-rounds") + on("wrong-eleven-rounds");
  bool won = false;
  for (int round = 1; round <= rounds && !won; ++round) {
    won = play_round(round);
  }
  if (!won && on("wrong-extra-line-after-loss")) {
    say("Game over.\n");
  }
  if (!on(won ? "wrong-no-ending-after-win" : "wrong-no-ending-after-loss")) {
    Cell shown = on("wrong-ending-shows-guess") ? now : treasure;
    shown = on("wrong-ending-swapped") ? (Cell){shown.y, shown.x} : shown;
    say("The treasure was at (%d,%s%d).\n", shown.x, on("habit-space-in-ending") ? " " : "",
        shown.y);
  }
  return !won && on("wrong-exit-status") ? 1 : 0;
}
