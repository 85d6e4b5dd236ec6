// Part of a made-up sample solution: see sample.h.
#include "sample.h"

#include <stdint.h>

static uint64_t random_state;

static uint32_t random_bits(void) {
  random_state = (random_state * 0x5DEECE66DULL + 11) & 0xFFFFFFFFFFFFULL;
  return (uint32_t)(random_state >> 16);
}

// Java 17's nextInt(low, high + 1).
static int random_between(int low, int high) {
  const uint32_t count = (uint32_t)(high - low + 1);
  if ((count & (count - 1)) == 0) {
    return low + (int)(random_bits() % count);
  }
  while (true) {
    const uint32_t bits = random_bits() >> 1;
    if (bits - bits % count + count - 1 <= INT32_MAX) {
      return low + (int)(bits % count);
    }
  }
}

static bool is_wall(const Maze* maze, int row, int column) {
  if (maze->type == LOWER) {
    const bool past_square = on("wrong-tall-lower-maze") && row >= maze->length;
    return past_square || column > row + on("wrong-lower-diagonal");
  }
  if (maze->type == UPPER) {
    return column < row - on("wrong-upper-diagonal");
  }
  const int right_gap = on("wrong-gap-fixed-at-ten") ? 10 : maze->length - 2;
  const bool gap = column == 1 || (column == right_gap && !on("wrong-no-right-gap"));
  const bool wall_row = on("wrong-only-two-wall-rows") ? row == 2 || row == 4 : row % 2 == 0;
  return wall_row && !gap;
}

char terrain(const Maze* maze, int row, int column) {
  if (row <= 0 || column <= 0 || row >= maze->width - 1 || column >= maze->length - 1) {
    return '#';
  }
  return is_wall(maze, row, column) ? '-' : '.';
}

void create_maze(Maze* maze, int type) {
  const bool first = maze->type == 0;
  if (first || !on("wrong-type-never-changes")) {
    maze->type = type;
  }
  if (!first && on("wrong-food-not-placed-again")) {
    return;
  }
  if (first || !on("wrong-generator-not-seeded-again")) {
    random_state = (uint64_t)(on("wrong-seed-fixed") ? 111 : maze->seed) ^ 0x5DEECE66DULL;
  }
  do {
    maze->food_column = random_between(1, maze->length - 3);
    maze->food_row = random_between(2, maze->width - 3);
  } while (terrain(maze, maze->food_row, maze->food_column) != '.');
}

static char symbol(const Maze* maze, const Game* game, int row, int column) {
  const bool food = row == maze->food_row && column == maze->food_column;
  if (row == game->row && column == game->column) {
    return food && on("wrong-food-hides-pacman") ? '*' : 'P';
  }
  if (row == 1 && column == 1 && on("wrong-start-cell-eaten")) {
    return ' ';
  }
  if (food && !(game->number > 1 && on("wrong-food-gone-in-later-games"))) {
    return '*';
  }
  return terrain(maze, row, column);
}

void draw(const Maze* maze, const Game* game) {
  for (int row = 0; row < maze->width; ++row) {
    char line[maze->length + 1];
    for (int column = 0; column < maze->length; ++column) {
      line[column] = symbol(maze, game, row, column);
    }
    line[maze->length] = '\0';
    say("%s\n", line);
  }
}
