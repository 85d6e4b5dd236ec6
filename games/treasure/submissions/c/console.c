// Part of a made-up sample solution: see sample.h.
#include "sample.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
  const char* name;
  const char* from;
  const char* to;
} rewordings[] = {
    {"wrong-text-banner", "10 chances. ", "ten chances."},
    {"wrong-text-heading", "---- Round", "--- Round"},
    {"wrong-text-prompt", "X, Y:", "X and Y:"},
    {"wrong-text-close", "no more than 3", "less than 3"},
    {"wrong-text-far", "is more than 6", "is greater than 6"},
    {"wrong-text-farther", "farther", "further"},
    {"wrong-text-same", "The same distance", "Same distance"},
    {"wrong-text-legend", "current, P", "current P"},
    {"wrong-text-win", "You have found the treasure!", "Congratulations!"},
    {"wrong-text-ending", ").\n", ")\n"},
    {"wrong-far-said-as-middling", "is more than 6", "is no more than 6"},
    {"wrong-no-legend", "@ = current, P = previous\n", ""},
    {"habit-grid-spelled-right", "gird", "grid"},
    {"habit-no-stop-after-close", "than 3.", "than 3"},
    {"habit-no-stop-after-far", "than 6.", "than 6"},
    {"habit-no-stop-after-advice", "er.\n", "er\n"},
    {"habit-stop-after-same", "same distance", "same distance."},
    {"habit-prompt-without-space", "Y: ", "Y:"},
    {"habit-prompt-with-newline", "Y: ", "Y:\n"},
    {"habit-no-win-line", "You have found the treasure!\n", ""},
    {"habit-blank-lines", "\n", "\n\n"},
    {"habit-trailing-spaces", "\n", "  \n"},
    {"habit-crlf", "\n", "\r\n"},
};

bool on(const char* name) {
  const char* chosen = getenv("SAMPLE_SWITCH");
  return chosen != NULL && strcmp(chosen, name) == 0;
}

void say(const char* format, ...) {
  char text[512];
  va_list values;
  va_start(values, format);
  vsnprintf(text, sizeof text, format, values);
  va_end(values);

  const char* rest = text;
  for (size_t i = 0; i < sizeof rewordings / sizeof rewordings[0]; ++i) {
    if (!on(rewordings[i].name)) {
      continue;
    }
    const char* from = rewordings[i].from;
    for (const char* found = strstr(rest, from); found != NULL; found = strstr(rest, from)) {
      printf("%.*s%s", (int)(found - rest), rest, rewordings[i].to);
      rest = found + strlen(from);
    }
  }
  fputs(rest, stdout);
}

Cell ask_guess(void) {
  say("Enter your guess for X, Y: ");
  Cell guess;
  if (scanf("%d %d", &guess.x, &guess.y) != 2) {
    exit(0);
  }
  const bool swapped = on("wrong-reads-y-first") || on("wrong-swapped-and-never-won");
  return swapped ? (Cell){guess.y, guess.x} : guess;
}
