name: Example of an invalid move
source: Move Pacman, Invalid Input
turns:
  - send: 1
  - send: 1
  - send: 2
  - expect: |
      {{scoring_rules}}
      ############
      #P---------#
      #..--------#
      #...-------#
      #.*..------#
      #.....-----#
      ############
      {{move_menu}}
    prompt: "> "
    send: hi
  - expect: |
      Invalid Input.
      ############
      #P---------#
      #..--------#
      #...-------#
      #.*..------#
      #.....-----#
      ############
      {{move_menu}}
    prompt: "> "
exit: waiting
