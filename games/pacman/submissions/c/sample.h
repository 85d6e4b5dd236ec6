// A made-up sample solution, not a student's work. It is correct unless the environment variable
// SAMPLE_SWITCH names a switch: those that start with wrong- make one mistake each, and those that
// start with habit- do something that the suite has to accept.
#pragma once

#include <stdbool.h>

enum { LOWER = 1, UPPER, HORIZONTAL };

typedef struct {
  int length;
  int width;
  long long seed;
  int type; // 0 until one is selected
  int food_row;
  int food_column;
} Maze;

typedef struct {
  int number;
  int row;
  int column;
  int hits;
  int moves;
} Game;

// console.c
bool on(const char* name);
// Prints like printf, reworded as the switch asks.
void say(const char* format, ...) __attribute__((format(printf, 1, 2)));
// Prompts and reads one word, which lasts until the next call. Ends the program with the input.
const char* ask(void);

// maze.c
void create_maze(Maze* maze, int type);
char terrain(const Maze* maze, int row, int column);
void draw(const Maze* maze, const Game* game);

// play.c: true if the food was eaten, false if the game was paused.
bool play(const Maze* maze, Game* game);

// scores.c
void announce_score(const Game* game);
void record_score(const Game* game);
void forget_scores(void);
// False if there were none to show.
bool show_scores(void);
