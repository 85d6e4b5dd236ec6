name: The game after a discarded one plays as the first does
source: Move Pacman
points: 2
turns:
  - send: 1
  - send: 3
  - send: 2
  - send: W
  - send: S
  - send: Q
  - send: 2
  - send: S
  - send: d
  - expect: |
      ############
      #.P........#
      #.--------.#
      #.....*....#
      #.--------.#
      #..........#
      ############
      {{move_menu}}
    prompt: "> "
    send: s
  - expect: |
      You have hit a wall.
      ############
      #.P........#
      #.--------.#
      #.....*....#
      #.--------.#
      #..........#
      ############
      {{move_menu}}
    prompt: "> "
    send: w
  - expect: |
      You have hit the boundary.
      ############
      #.P........#
      #.--------.#
      #.....*....#
      #.--------.#
      #..........#
      ############
      {{move_menu}}
    prompt: "> "
    send: x
  - expect: |
      Invalid Input.
      {{any_maze_row}}
      {{...}}
    send: a
  - expect: |
      {{any_maze_row}}
      {{...}}
    send: s
  - expect: |
      {{any_maze_row}}
      {{...}}
    send: S
  - send: D
  - send: D
  - send: D
  - send: D
  - send: D
  - expect: |
      ############
      #..........#
      #.--------.#
      #.....P....#
      #.--------.#
      #..........#
      ############
      Game has ended! Your score for this game is 16.75
      {{main_menu}}
    prompt: "> "
exit: waiting
