name: Reaching the food ends the game
source: Move Pacman, Ending a Game
points: 3
only:
  - '{{any_maze_row}}'
  - Press {{...}}
turns:
  - send: 1
  - send: 1
  - send: 2
  - send: S
  - send: S
  - send: S
  - send: D
  - expect: |
      ############
      #.---------#
      #..--------#
      #...-------#
      #.P..------#
      #.....-----#
      ############
      Game has ended! Your score for this game is {{any_score}}
      {{main_menu}}
    prompt: "> "
exit: waiting
