name: Example of moving right
source: Move Pacman, Move Right
turns:
  - send: 1
  - send: 1
  - send: 2
  - send: S
  - expect: |
      ############
      #.---------#
      #P.--------#
      #...-------#
      #.*..------#
      #.....-----#
      ############
      {{move_menu}}
    prompt: "> "
    send: D
  - expect: |
      ############
      #.---------#
      #.P--------#
      #...-------#
      #.*..------#
      #.....-----#
      ############
      {{move_menu}}
    prompt: "> "
exit: waiting
