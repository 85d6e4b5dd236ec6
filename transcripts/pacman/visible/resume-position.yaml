name: A game is resumed where it was paused
source: Move Pacman, Exiting from the PACMAN Movement Menu
points: 3
turns:
  - send: 1
  - send: 1
  - send: 2
  - send: S
  - send: S
  - send: D
  - send: Q
  - send: 3
  - expect: |
      {{...}}
      ############
      #.---------#
      #..--------#
      #.P.-------#
      #.*..------#
      #.....-----#
      ############
      {{move_menu}}
    prompt: "> "
exit: waiting
