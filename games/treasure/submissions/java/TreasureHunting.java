// A made-up sample solution, not a student's work. It is correct unless the environment variable
// SAMPLE_SWITCH names a switch: those that start with wrong- make one mistake each, and those that
// start with habit- do something that the suite has to accept.

import java.util.Arrays;
import java.util.Scanner;

public class TreasureHunting {
    private record Cell(int x, int y) {
        int stepsTo(Cell other) {
            return Math.abs(x - other.x) + Math.abs(y - other.y);
        }
    }

    private static final int SIZE = 10;
    private static final int ROUNDS = 10;
    private static final int CLOSE = 3;
    private static final int FAR = 6;
    private static final Scanner KEYBOARD = new Scanner(System.in);

    public static void main(String[] args) {
        String border = "#".repeat(55);
        System.out.println(border);
        System.out.println("# A treasure has been hidden at a location in a 10x10 #");
        System.out.println("# gird. Guess where it is. You have 10 chances.       #");
        System.out.println(border);

        Cell treasure = new Cell(draw(), draw());
        Cell previous = null;
        for (int round = 1; round <= ROUNDS; round++) {
            System.out.printf("---- Round %d ----%n%d,%d%n", round, treasure.x, treasure.y);
            Cell guess = askGuess();
            int steps = guess.stepsTo(treasure);
            if (steps == 0) {
                break;
            }
            System.out.println(tip(steps));
            if (previous != null) {
                System.out.println(advice(steps - previous.stepsTo(treasure)));
            }
            printGrid(guess, previous);
            previous = guess;
        }
        System.out.printf("The treasure was at (%d,%d).%n", treasure.x, treasure.y);
    }

    private static boolean on(String name) {
        return name.equals(System.getenv("SAMPLE_SWITCH"));
    }

    private static int draw() {
        if (on("wrong-cast-before-product")) {
            return (int) Math.random() * SIZE + 1;
        }
        return (int) (Math.random() * SIZE) + 1;
    }

    private static Cell askGuess() {
        System.out.print("Enter your guess for X, Y: ");
        Scanner in = on("habit-new-scanner-each-time") ? new Scanner(System.in) : KEYBOARD;
        Cell guess = new Cell(in.nextInt(), in.nextInt());
        if (on("wrong-scanner-closed")) {
            in.close();
        }
        return guess;
    }

    private static String tip(int steps) {
        if (steps > FAR) {
            return "The distance is more than 6.";
        }
        return steps > CLOSE ? "The distance is no more than 6." : "The distance is no more than 3.";
    }

    private static String advice(int change) {
        return switch (Integer.signum(change)) {
            case -1 -> "You are closer.";
            case 1 -> "You are farther.";
            default -> "The same distance";
        };
    }

    private static void printGrid(Cell guess, Cell previous) {
        for (int y = SIZE; y >= 1; y--) {
            char[] row = new char[SIZE];
            Arrays.fill(row, '.');
            if (previous != null && previous.y == y) {
                row[previous.x - 1] = 'P';
            }
            if (guess.y == y) {
                row[guess.x - 1] = '@';
            }
            System.out.println(new String(row) + " " + y);
        }
        System.out.println("@ = current, P = previous");
    }
}
