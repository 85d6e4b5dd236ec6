# The pictured boards. Their 14.25 needs 7 moves, which this maze does not allow; with 8 hits and
# 4 moves the score is 15.0. ending-score.yaml has the numbers.
name: Example of ending a game
source: Move Pacman, Ending a Game
turns:
  - send: 1
  - send: 1
  - send: 2
  - send: D
  - send: D
  - send: D
  - send: D
  - send: A
  - send: A
  - send: A
  - send: A
  - send: S
  - send: S
  - send: D
  - send: Q
  - send: 3
  - expect: |
      Restart your game from the last position you saved.
      ############
      #.---------#
      #..--------#
      #.P.-------#
      #.*..------#
      #.....-----#
      ############
      {{move_menu}}
    prompt: "> "
    send: S
  - expect: |
      ############
      #.---------#
      #..--------#
      #...-------#
      #.P..------#
      #.....-----#
      ############
      Game has ended! Your score for this game is 15.0
      {{main_menu}}
    prompt: "> "
    send: 4
  - expect: |
      |  # Game|  # Hits| # Moves| # Score|
      |========|========|========|========|
      |       1|       8|       4|   15.00|
      {{main_menu}}
    prompt: "> "
exit: waiting
