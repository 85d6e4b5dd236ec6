// A made-up sample solution, not a student's work. It is correct unless the environment variable
// SAMPLE_SWITCH names a switch: those that start with wrong- make one mistake each, and those that
// start with habit- do something that the suite has to accept.
#pragma once

#include <stdbool.h>

typedef struct {
  int x;
  int y;
} Cell;

// console.c
bool on(const char* name);
// Prints like printf, reworded as the switch asks.
void say(const char* format, ...) __attribute__((format(printf, 1, 2)));
// Prompts and reads. Ends the program with the input.
Cell ask_guess(void);

// draw.c
Cell draw_treasure(void);
