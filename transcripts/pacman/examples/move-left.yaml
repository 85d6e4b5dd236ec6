name: Example of moving left
source: Move Pacman, Move Left
turns:
  - send: 1
  - send: 1
  - send: 2
  - send: S
  - send: D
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
    send: A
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
exit: waiting
