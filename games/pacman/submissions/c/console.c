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
    {"wrong-text-arguments", "Invalid Inputs", "Invalid inputs"},
    {"wrong-text-banner", "Let the fun begin", "Let the fun begin!"},
    {"wrong-text-banner-art", "\\___)", "\\__)"},
    {"wrong-text-main-menu", "get started.", "get started"},
    {"wrong-text-main-menu-line", "Press 3 to resume the game.\n", ""},
    {"wrong-text-maze-menu", "upper triangle", "upper triangular"},
    {"wrong-text-move-menu", "move left", "go left"},
    {"wrong-text-goodbye", "Bye Bye", "Bye"},
    {"wrong-text-created", "Maze created.", "Maze Created."},
    {"wrong-text-rules", "Pacman get the", "Pacman gets the"},
    {"wrong-text-discard", "hasn't", "has not"},
    {"wrong-text-resume", "Restart your", "Resume your"},
    {"wrong-text-pause", "paused and saved.", "paused and saved"},
    {"wrong-text-no-paused-game", "No paused game found.", "No paused games found."},
    {"wrong-text-no-scores", "games found.", "games found"},
    {"wrong-text-wall", "hit a wall", "hit the wall"},
    {"wrong-text-boundary", "hit the boundary", "hit a boundary"},
    {"wrong-text-game-over", "has ended!", "has ended."},
    {"wrong-text-table-header", "# Hits", "# Hit"},
    {"wrong-text-table-rule", "========", "--------"},
    {"habit-no-stop-after-q", "Q to exit.", "Q to exit"},
    {"habit-no-stop-after-discard", "to discard.", "to discard"},
    {"habit-no-stop-after-invalid", "Invalid Input.", "Invalid Input"},
    {"habit-lower-case-input", "Invalid Input.", "Invalid input."},
    {"habit-lower-case-input-no-stop", "Invalid Input.", "Invalid input"},
    {"habit-rules-not-indented", "  > ", "> "},
    {"habit-rules-after-tab", "  > ", "\t>  "},
    {"habit-table-spaced-out", "|", " | "},
    {"habit-no-blank-lines", "\n\n", "\n"},
    {"habit-blank-lines", "\n", "\n\n"},
    {"habit-trailing-spaces", "\n", "  \n"},
    {"habit-crlf", "\n", "\r\n"},
};

bool on(const char* name) {
  const char* chosen = getenv("SAMPLE_SWITCH");
  return chosen != NULL && strcmp(chosen, name) == 0;
}

void say(const char* format, ...) {
  char text[2048];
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

const char* ask(void) {
  static char word[64];
  if (on("habit-prompt-without-space")) {
    say(">");
  } else if (on("habit-prompt-with-newline")) {
    say("> \n");
  } else if (!on("wrong-no-prompt")) {
    say("> ");
  }
  if (scanf("%63s", word) != 1) {
    exit(0);
  }
  return word;
}
