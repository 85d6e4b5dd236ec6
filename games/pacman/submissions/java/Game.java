// Part of a made-up sample solution: see GameEngine.java.

class Game {
    final int number;
    int row = 1;
    int column = 1;
    int hits;
    int moves;

    Game(int number) {
        this.number = number;
    }

    void step(Maze maze, int down, int right) {
        char terrain = maze.terrain(row + down, column + right);
        if (terrain == '.') {
            row += down;
            column += right;
            moves++;
        } else {
            System.out.println(
                    terrain == '-' ? "You have hit a wall." : "You have hit the boundary.");
            hits++;
        }
    }

    double score() {
        return 20 - 0.5 * hits - 0.25 * moves;
    }
}
