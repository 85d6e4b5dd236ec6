name: Example of resuming a game
source: Resume the Game, Scenario 2
turns:
  - send: 1
  - send: 1
  - send: 2
  - send: S
  - send: D
  - send: Q
  - send: 3
  - expect: |
      Restart your game from the last position you saved.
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
