name: Example of hitting the boundary
source: Move Pacman, Hit a boundary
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
    send: A
  - expect: |
      You have hit the boundary.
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
