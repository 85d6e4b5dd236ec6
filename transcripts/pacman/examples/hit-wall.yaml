name: Example of hitting a wall
source: Move Pacman, Hit a wall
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
    send: D
  - expect: |
      You have hit a wall.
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
