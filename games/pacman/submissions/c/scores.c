// Part of a made-up sample solution: see sample.h.
#include "sample.h"

enum { CAPACITY = 1000 };

static Game finished[CAPACITY];
static int finished_count;

static double score(const Game* game) {
  const double hit_cost = on("wrong-hit-cost") ? 1 : 0.5;
  const double move_cost = on("wrong-move-cost") ? 0.5 : 0.25;
  const double hits = on("wrong-hits-halved-as-integers") ? game->hits / 2 * 2 : game->hits;
  const double points = 20 - hit_cost * hits - move_cost * game->moves;
  return points < 0 && on("wrong-score-clamped") ? 0 : points;
}

void announce_score(const Game* game) {
  const double points = score(game);
  const bool quarters = points * 2 != (int)(points * 2);
  int decimals = quarters && !on("wrong-score-one-decimal") ? 2 : 1;
  if (on("habit-score-two-decimals")) {
    decimals = 2;
  } else if (on("habit-score-no-decimals") && points == (int)points) {
    decimals = 0;
  }
  say("Game has ended! Your score for this game is %.*f\n", decimals, points);
}

void record_score(const Game* game) {
  if (on("wrong-only-last-score-kept")) {
    forget_scores();
  }
  if (score(game) == 0 && on("wrong-zero-score-not-listed")) {
    return;
  }
  if (finished_count < (on("wrong-only-ten-scores-kept") ? 10 : CAPACITY)) {
    finished[finished_count++] = *game;
  }
}

void forget_scores(void) {
  finished_count = 0;
}

static void show_row(const Game* game, int place) {
  const int width = on("habit-table-not-padded") ? 1 : 8;
  const bool swapped = on("wrong-columns-swapped");
  const double points = score(game);
  say("|%*d|%*d|%*d|", width, on("wrong-rows-numbered-in-order") ? place : game->number, width,
      swapped ? game->moves : game->hits, width, swapped ? game->hits : game->moves);
  if (on("wrong-table-drops-zeros")) {
    say("%8g|\n", points);
  } else {
    say("%*.2f|\n", width, points);
  }
}

bool show_scores(void) {
  if (finished_count == 0 && !on("wrong-empty-table")) {
    say("No completed games found.\n");
    return false;
  }
  say("|%8s|%8s|%8s|%8s|\n", "# Game", "# Hits", "# Moves", "# Score");
  say("|========|========|========|========|\n");
  for (int i = 0; i < finished_count; ++i) {
    show_row(&finished[on("wrong-newest-first") ? finished_count - 1 - i : i], i + 1);
  }
  if (on("wrong-viewing-clears-scores")) {
    forget_scores();
  }
  return true;
}
