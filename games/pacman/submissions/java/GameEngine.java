// A made-up sample solution, not a student's work. It is correct unless the environment variable
// SAMPLE_SWITCH names a switch: those that start with wrong- make one mistake each, and those that
// start with habit- do something that the suite has to accept.

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class GameEngine {
    private static final String BANNER =
            " ____         __          ___        _  _         __         __ _ \n"
            + "(  _ \\       / _\\        / __)      ( \\/ )       / _\\       (  ( \\\n"
            + " ) __/      /    \\      ( (__       / \\/ \\      /    \\      /    /\n"
            + "(__)        \\_/\\_/       \\___)      \\_)(_/      \\_/\\_/      \\_)__)\n"
            + "\n"
            + "Let the fun begin\n"
            + "(`<    ...   ...  ...  ..........  ...\n"
            + "\n";

    private final Scanner keyboard = new Scanner(System.in);
    private final List<Game> finished = new ArrayList<>();
    private Maze maze;
    private Game paused;
    private int gamesStarted;

    public static void main(String[] args) {
        if (args.length != 3 && !on("wrong-argument-count-unchecked")) {
            refuseArguments();
            return;
        }
        int length = Integer.parseInt(args[0]);
        int width = Integer.parseInt(args[1]);
        long seed = Long.parseLong(args[2]);
        if (length <= 0 || width <= 0 || seed <= 0) {
            refuseArguments();
            return;
        }
        System.out.print(BANNER);
        new GameEngine().run(length, width, seed);
    }

    static boolean on(String name) {
        return name.equals(System.getenv("SAMPLE_SWITCH"));
    }

    private static void refuseArguments() {
        System.out.println("Invalid Inputs to set layout. Exiting the program now.");
    }

    private String ask(String... lines) {
        for (String line : lines) {
            System.out.println(line);
        }
        System.out.print("> ");
        return (on("habit-new-scanner-each-time") ? new Scanner(System.in) : keyboard).next();
    }

    private void run(int length, int width, long seed) {
        while (true) {
            String option = ask(
                    "Select an option to get started.",
                    "Press 1 to select a pacman maze type.",
                    "Press 2 to play the game.",
                    "Press 3 to resume the game.",
                    "Press 4 to view the scores.",
                    "Press 5 to exit.");
            switch (option) {
                case "1" -> {
                    maze = new Maze(length, width, askMazeType(), seed);
                    paused = null;
                    System.out.println("Maze created. Proceed to play the game.");
                }
                case "2" -> start();
                case "3" -> resume();
                case "4" -> showScores();
                case "5" -> {
                    System.out.println("Pacman says - Bye Bye Player.");
                    return;
                }
                default -> System.out.println("Invalid Input.");
            }
        }
    }

    private int askMazeType() {
        while (true) {
            String type = ask(
                    "Please select a maze type.",
                    "Press 1 to select lower triangle maze.",
                    "Press 2 to select upper triangle maze.",
                    "Press 3 to select horizontal maze.");
            if (List.of("1", "2", "3").contains(type)) {
                return Integer.parseInt(type);
            }
            System.out.println("Invalid Input.");
        }
    }

    private void start() {
        if (maze == null) {
            System.out.println("Maze not created. Select option 1 from main menu.");
            return;
        }
        if (paused != null && playerKeepsGame()) {
            return;
        }
        System.out.println("Move the Pacman towards the food pellet.");
        System.out.println("  > You gain 20 points when Pacman get the food.");
        System.out.println("  > You lose 0.5 point when you hit the wall/boundary.");
        System.out.println("  > Score = 20 * Food - 0.5 * hits - 0.25 * moves.");
        play(new Game(++gamesStarted));
    }

    private boolean playerKeepsGame() {
        String answer = ask(
                "Previous game hasn't ended yet. Do you want to discard previous game?",
                "Press N to go back to main menu to resume the game"
                        + " or else press any key to discard.");
        return on("wrong-strings-compared-by-identity") ? answer == "N" : answer.equals("N");
    }

    private void resume() {
        if (maze == null) {
            System.out.println("Maze not created. Select option 1 from main menu.");
        } else if (paused == null) {
            System.out.println(
                    "No paused game found. Select option 2 from main menu to start a new game.");
        } else {
            System.out.println("Restart your game from the last position you saved.");
            play(paused);
        }
    }

    private void play(Game game) {
        paused = null;
        maze.draw(game.row, game.column);
        while (!maze.hasFood(game.row, game.column)) {
            String key = ask(
                    "Press W to move up.",
                    "Press A to move left.",
                    "Press S to move down.",
                    "Press D to move right.",
                    "Press Q to exit.");
            switch (key.toUpperCase()) {
                case "W" -> game.step(maze, -1, 0);
                case "A" -> game.step(maze, 0, -1);
                case "S" -> game.step(maze, 1, 0);
                case "D" -> game.step(maze, 0, 1);
                case "Q" -> {
                    paused = game;
                    System.out.println("Your game is paused and saved.");
                    return;
                }
                default -> System.out.println("Invalid Input.");
            }
            maze.draw(game.row, game.column);
        }
        System.out.println("Game has ended! Your score for this game is " + game.score());
        finished.add(game);
    }

    private void showScores() {
        if (finished.isEmpty()) {
            System.out.println("No completed games found.");
            return;
        }
        System.out.printf("|%8s|%8s|%8s|%8s|%n", "# Game", "# Hits", "# Moves", "# Score");
        System.out.println("|========|========|========|========|");
        for (Game game : finished) {
            System.out.printf(
                    "|%8d|%8d|%8d|%8.2f|%n", game.number, game.hits, game.moves, game.score());
        }
    }
}
