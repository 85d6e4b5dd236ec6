# The 8 hits and 7 moves that the pictured lower maze does not allow, in the horizontal one.
name: Example of the score at the end of a game
source: Move Pacman, Ending a Game
turns:
  - send: 1
  - send: 3
  - send: 2
  - send: W
  - send: W
  - send: W
  - send: W
  - send: A
  - send: A
  - send: A
  - send: A
  - send: S
  - send: S
  - send: D
  - send: D
  - send: D
  - send: D
  - send: Q
  - send: 3
  - expect: |
      Restart your game from the last position you saved.
      ############
      #..........#
      #.--------.#
      #....P*....#
      #.--------.#
      #..........#
      ############
      {{move_menu}}
    prompt: "> "
    send: D
  - expect: |
      ############
      #..........#
      #.--------.#
      #.....P....#
      #.--------.#
      #..........#
      ############
      Game has ended! Your score for this game is 14.25
      {{main_menu}}
    prompt: "> "
    send: 4
  - expect: |
      |  # Game|  # Hits| # Moves| # Score|
      |========|========|========|========|
      |       1|       8|       7|   14.25|
      {{main_menu}}
    prompt: "> "
exit: waiting
