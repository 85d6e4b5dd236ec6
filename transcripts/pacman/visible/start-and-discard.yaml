name: Another key discards the game and starts afresh
source: Start the Game, Scenario 3
points: 2
turns:
  - send: 1
  - send: 1
  - send: 2
  - send: S
  - send: D
  - send: Q
  - send: 2
  - send: S
  - expect: |
      {{...}}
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
