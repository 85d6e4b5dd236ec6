// Part of a made-up sample solution: see sample.h.
#include "sample.h"

#include <ctype.h>
#include <string.h>

// One of WASDQ, or '?'.
static char ask_key(void) {
  say("Press W to move up.\nPress A to move left.\nPress S to move down.\n"
      "Press D to move right.\nPress Q to exit.\n");
  const char* word = ask();
  const char key = (char)toupper((unsigned char)word[0]);
  const bool lower_case = key != word[0];
  if (strlen(word) > 1 && !on("wrong-first-letter-counts")) {
    return '?';
  }
  if (lower_case && (on("wrong-upper-case-only") || (key == 'Q' && on("wrong-lower-case-q")))) {
    return '?';
  }
  if (!lower_case && key == 'A' && on("wrong-upper-case-a")) {
    return '?';
  }
  return strchr("WASDQ", key) != NULL ? key : '?';
}

static char obstacle_at(const Maze* maze, int row, int column, char key) {
  const char found = terrain(maze, row, column);
  if (found == '-' && key == 'A' && on("wrong-through-walls-leftwards")) {
    return '.';
  }
  if (found == '-' && maze->type == HORIZONTAL && key == 'W' && on("wrong-through-walls-upwards")) {
    return '.';
  }
  if (column == maze->length - 1 && on("wrong-right-boundary-open")) {
    return '.';
  }
  if (row == maze->width - 1 && on("wrong-bottom-boundary-is-wall")) {
    return '-';
  }
  if (column == 0 && maze->type == UPPER && on("wrong-wall-before-boundary")) {
    return '-';
  }
  return found;
}

static void move(const Maze* maze, Game* game, char key) {
  const int row = game->row + (key == 'S') - (key == 'W' && !on("wrong-up-stands-still"));
  const int column = game->column + (key == 'D') - (key == 'A');
  const char obstacle = obstacle_at(maze, row, column, key);
  if (obstacle == '.') {
    game->row = row;
    game->column = column;
    game->moves += !(key == 'A' && on("wrong-left-not-counted"));
    return;
  }
  const bool wall = (obstacle == '-') != on("wrong-hit-messages-swapped");
  say("You have hit %s.\n", wall ? "a wall" : "the boundary");
  game->hits += !on(wall ? "wrong-wall-not-counted" : "wrong-boundary-not-counted");
  game->moves += on("wrong-hit-is-a-move");
  if (on("wrong-hit-sends-home")) {
    game->row = game->column = 1;
  }
}

static bool at_food(const Maze* maze, const Game* game) {
  const bool in_column = game->column == maze->food_column;
  if (on("wrong-food-eaten-from-below")) {
    return in_column && game->row >= maze->food_row;
  }
  return in_column && game->row == maze->food_row;
}

bool play(const Maze* maze, Game* game) {
  draw(maze, game);
  while (!at_food(maze, game)) {
    const char key = ask_key();
    if (key == 'Q') {
      game->moves += on("wrong-q-is-a-move");
      say("Your game is paused and saved.\n");
      return false;
    }
    const int hits_before = game->hits;
    if (key == '?') {
      say("%s", on("wrong-invalid-move-silent") ? "" : "Invalid Input.\n");
      game->moves += on("wrong-invalid-is-a-move");
      game->hits += on("wrong-invalid-is-a-hit");
    } else {
      move(maze, game, key);
    }
    const bool hidden = (key == '?' && on("wrong-no-maze-after-invalid")) ||
                        (game->hits > hits_before && on("wrong-no-maze-after-hit")) ||
                        (at_food(maze, game) && on("wrong-no-maze-after-win"));
    if (!hidden) {
      draw(maze, game);
    }
  }
  game->moves -= on("wrong-last-step-not-counted");
  return true;
}
