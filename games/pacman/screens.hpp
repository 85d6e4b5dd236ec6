#pragma once

#include "pacman/game.hpp"

#include <string>
#include <string_view>
#include <vector>

// All that the game prints, spelled as in the assignment.
namespace pacman::screens {

inline constexpr std::string_view banner =
    " ____         __          ___        _  _         __         __ _ \n"
    "(  _ \\       / _\\        / __)      ( \\/ )       / _\\       (  ( \\\n"
    " ) __/      /    \\      ( (__       / \\/ \\      /    \\      /    /\n"
    "(__)        \\_/\\_/       \\___)      \\_)(_/      \\_/\\_/      \\_)__)\n"
    "\n"
    "Let the fun begin\n"
    "(`<    ...   ...  ...  ..........  ...\n"
    "\n";

inline constexpr std::string_view main_menu = "Select an option to get started.\n"
                                              "Press 1 to select a pacman maze type.\n"
                                              "Press 2 to play the game.\n"
                                              "Press 3 to resume the game.\n"
                                              "Press 4 to view the scores.\n"
                                              "Press 5 to exit.\n";

inline constexpr std::string_view maze_menu = "Please select a maze type.\n"
                                              "Press 1 to select lower triangle maze.\n"
                                              "Press 2 to select upper triangle maze.\n"
                                              "Press 3 to select horizontal maze.\n";

inline constexpr std::string_view move_menu = "Press W to move up.\n"
                                              "Press A to move left.\n"
                                              "Press S to move down.\n"
                                              "Press D to move right.\n"
                                              "Press Q to exit.\n";

inline constexpr std::string_view scoring_rules =
    "Move the Pacman towards the food pellet.\n"
    "  > You gain 20 points when Pacman get the food.\n"
    "  > You lose 0.5 point when you hit the wall/boundary.\n"
    "  > Score = 20 * Food - 0.5 * hits - 0.25 * moves.\n";

inline constexpr std::string_view discard_question =
    "Previous game hasn't ended yet. Do you want to discard previous game?\n"
    "Press N to go back to main menu to resume the game or else press any key to discard.\n";

inline constexpr std::string_view prompt = "> ";
inline constexpr std::string_view bad_arguments =
    "Invalid Inputs to set layout. Exiting the program now.\n";
inline constexpr std::string_view invalid_input = "Invalid Input.\n";
inline constexpr std::string_view maze_created = "Maze created. Proceed to play the game.\n";
inline constexpr std::string_view maze_too_small = "The maze is too small to hold any food.\n";
inline constexpr std::string_view no_maze = "Maze not created. Select option 1 from main menu.\n";
inline constexpr std::string_view no_paused_game =
    "No paused game found. Select option 2 from main menu to start a new game.\n";
inline constexpr std::string_view resumed = "Restart your game from the last position you saved.\n";
inline constexpr std::string_view paused = "Your game is paused and saved.\n";
inline constexpr std::string_view hit_wall = "You have hit a wall.\n";
inline constexpr std::string_view hit_boundary = "You have hit the boundary.\n";
inline constexpr std::string_view goodbye = "Pacman says - Bye Bye Player.\n";

std::string board(const Game& game);
std::string game_over(const Game& game);
std::string scores(const std::vector<Game>& finished_games);

} // namespace pacman::screens
