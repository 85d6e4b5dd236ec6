// Part of a made-up sample solution: see sample.h.
#include "sample.h"

#include <stdlib.h>
#include <string.h>

static Maze maze;
static Game game;
static bool paused;
static int games_started;

static void show_banner(void) {
  const char* banner = " ____         __          ___        _  _         __         __ _ \n"
                       "(  _ \\       / _\\        / __)      ( \\/ )       / _\\       (  ( \\\n"
                       " ) __/      /    \\      ( (__       / \\/ \\      /    \\      /    /\n"
                       "(__)        \\_/\\_/       \\___)      \\_)(_/      \\_/\\_/      \\_)__)\n"
                       "\n"
                       "Let the fun begin\n"
                       "(`<    ...   ...  ...  ..........  ...\n"
                       "\n";
  char text[512] = "";
  size_t size = 0;
  for (const char* next = banner; *next != '\0'; ++next) {
    const bool in_gap = *next == ' ' && (size == 0 || strchr(" \n", text[size - 1]) != NULL);
    if (!(in_gap && on("habit-banner-as-pasted"))) {
      text[size++] = *next;
    }
  }
  say("%s", text);
}

static bool read_arguments(int argc, char** argv) {
  if (argc != 4) {
    if (argc == 3 && on("wrong-two-arguments-crash")) {
      abort();
    }
    return false;
  }
  const bool swapped = on("wrong-length-and-width-swapped");
  maze.length = on("wrong-length-fixed") ? 12 : atoi(argv[swapped ? 2 : 1]);
  maze.width = atoi(argv[swapped ? 1 : 2]);
  maze.seed = atoll(argv[3]);
  const bool seed_fits = maze.seed > 0 || (maze.seed == 0 && on("wrong-zero-seed-allowed")) ||
                         (maze.seed < 0 && on("wrong-negative-seed-allowed"));
  return maze.length > 0 && (maze.width > 0 || on("wrong-width-unchecked")) && seed_fits &&
         !(maze.seed == 1 && on("wrong-seed-one-refused"));
}

static void select_maze(void) {
  while (true) {
    say("Please select a maze type.\nPress 1 to select lower triangle maze.\n"
        "Press 2 to select upper triangle maze.\nPress 3 to select horizontal maze.\n");
    const int type = atoi(ask());
    if ((type >= LOWER || on("wrong-low-type-allowed")) &&
        type <= HORIZONTAL + on("wrong-type-four-allowed")) {
      create_maze(&maze, type);
      break;
    }
    say("Invalid Input.\n");
    if (on("wrong-invalid-type-leaves-menu")) {
      return;
    }
  }
  paused = paused && on("habit-new-maze-keeps-paused-game");
  if (on("wrong-new-maze-clears-scores")) {
    forget_scores();
  }
  if (on("wrong-new-maze-restarts-numbers")) {
    games_started = 0;
  }
  say("Maze created. Proceed to play the game.\n");
}

static void show_rules(void) {
  say("Move the Pacman towards the food pellet.\n"
      "  > You gain 20 points when Pacman get the food.\n"
      "  > You lose 0.5 point when you hit the wall/boundary.\n"
      "  > Score = 20 * Food - 0.5 * hits - 0.25 * moves.\n");
}

static void run_game(void) {
  const bool won = play(&maze, &game);
  paused = !won || on("wrong-won-game-still-paused");
  if (won) {
    announce_score(&game);
  }
  if (won || on("wrong-paused-game-listed")) {
    record_score(&game);
  }
  if (game.moves == 0 && on("wrong-unmoved-game-not-paused")) {
    paused = false;
  }
}

static bool player_discards(void) {
  say("Previous game hasn't ended yet. Do you want to discard previous game?\n"
      "Press N to go back to main menu to resume the game or else press any key to discard.\n");
  const char* answer = ask();
  const bool keep = strcmp(answer, "N") == 0 ||
                    (strcmp(answer, "n") == 0 && !on("habit-only-capital-n-keeps")) ||
                    (strcmp(answer, "S") != 0 && on("wrong-only-s-discards"));
  if (keep) {
    paused = !on("wrong-n-loses-the-game");
    games_started += on("wrong-n-uses-a-number");
  }
  return !keep;
}

static void start_game(void) {
  if (maze.type == 0) {
    say("Maze not created. Select option 1 from main menu.\n");
    games_started += on("wrong-refused-start-uses-a-number");
    return;
  }
  const bool discarding = paused;
  if (discarding && !on("wrong-discards-unasked") && !player_discards()) {
    return;
  }
  if (discarding && on("wrong-discarded-game-listed")) {
    record_score(&game);
  }
  games_started += !(discarding && on("wrong-discard-reuses-number"));
  const Game old = game;
  game = (Game){.number = games_started - on("wrong-numbers-from-zero"), .row = 1, .column = 1};
  if (discarding && on("wrong-discard-keeps-position")) {
    game.row = old.row;
    game.column = old.column;
  }
  game.hits = on(discarding ? "wrong-discard-keeps-hits" : "wrong-win-keeps-hits") ? old.hits : 0;
  game.moves =
      on(discarding ? "wrong-discard-keeps-moves" : "wrong-win-keeps-moves") ? old.moves : 0;
  if (games_started == 1 || !on("wrong-rules-only-once")) {
    show_rules();
  }
  run_game();
}

static void resume_game(void) {
  if (maze.type == 0 && !on("wrong-resume-ignores-missing-maze")) {
    say("Maze not created. Select option 1 from main menu.\n");
    return;
  }
  if (!paused) {
    say("No paused game found. Select option 2 from main menu to start a new game.\n");
    return;
  }
  say("Restart your game from the last position you saved.\n");
  if (on("wrong-rules-on-resume")) {
    show_rules();
  }
  if (on("wrong-resume-at-start")) {
    game.row = game.column = 1;
  }
  game.hits = on("wrong-resume-forgets-hits") ? 0 : game.hits;
  game.moves = on("wrong-resume-forgets-moves") ? 0 : game.moves;
  game.number = on("wrong-resume-takes-a-number") ? ++games_started : game.number;
  run_game();
}

static void view_scores(void) {
  if (paused && on("wrong-no-table-while-paused")) {
    say("No completed games found.\n");
    return;
  }
  const bool table_shown = show_scores();
  if (on("wrong-viewing-loses-paused-game") ||
      (table_shown && on("wrong-table-loses-paused-game"))) {
    paused = false;
  }
}

static int ask_option(void) {
  say("Select an option to get started.\nPress 1 to select a pacman maze type.\n"
      "Press 2 to play the game.\nPress 3 to resume the game.\nPress 4 to view the scores.\n"
      "Press 5 to exit.\n");
  const char* word = ask();
  const int option = on("wrong-first-digit-counts") ? word[0] - '0' : atoi(word);
  return option == 0 && on("wrong-zero-exits") ? 5 : option;
}

static void run_main_menu(void) {
  for (int option = ask_option(); option != 5; option = ask_option()) {
    if (option == 1) {
      select_maze();
    } else if (option == 2) {
      start_game();
    } else if (option == 3) {
      resume_game();
    } else if (option == 4) {
      view_scores();
    } else if (!on("wrong-invalid-option-silent")) {
      say("Invalid Input.\n");
    }
    if (on("wrong-banner-before-every-menu")) {
      show_banner();
    }
  }
  say("Pacman says - Bye Bye Player.\n");
}

int main(int argc, char** argv) {
  if (on("wrong-banner-before-check")) {
    show_banner();
  }
  if (!read_arguments(argc, argv)) {
    say("Invalid Inputs to set layout. Exiting the program now.\n");
    if (!on("wrong-goes-on-after-bad-arguments")) {
      return on("habit-status-after-bad-arguments") ? 1 : 0;
    }
  }
  if (!on("wrong-banner-before-check") && !on("wrong-no-banner")) {
    show_banner();
  }
  run_main_menu();
  if (paused && on("wrong-exit-needed-twice-when-paused")) {
    run_main_menu();
  }
  return on("wrong-exit-status") ? 1 : 0;
}
