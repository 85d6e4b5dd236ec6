// Part of a made-up sample solution: see GameEngine.java.

import java.util.Random;

class Maze {
    private final int length;
    private final int width;
    private final int type;
    private int foodRow;
    private int foodColumn;

    Maze(int length, int width, int type, long seed) {
        this.length = length;
        this.width = width;
        this.type = type;
        Random random = new Random(seed);
        do {
            foodColumn = random.nextInt(1, length - 2);
            foodRow = random.nextInt(2, width - 2);
        } while (terrain(foodRow, foodColumn) != '.');
    }

    boolean hasFood(int row, int column) {
        return row == foodRow && column == foodColumn;
    }

    char terrain(int row, int column) {
        if (row == 0 || column == 0 || row == width - 1 || column == length - 1) {
            return '#';
        }
        boolean wall = switch (type) {
            case 1 -> column > row;
            case 2 -> column < row;
            default -> row % 2 == 0 && column != 1 && column != length - 2;
        };
        return wall ? '-' : '.';
    }

    void draw(int pacmanRow, int pacmanColumn) {
        for (int row = 0; row < width; row++) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < length; column++) {
                if (row == pacmanRow && column == pacmanColumn) {
                    line.append('P');
                } else {
                    line.append(hasFood(row, column) ? '*' : terrain(row, column));
                }
            }
            System.out.println(line);
        }
    }
}
