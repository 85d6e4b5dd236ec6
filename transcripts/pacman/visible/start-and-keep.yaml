name: N keeps the paused game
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
  - send: N
  - expect: |
      {{any_main_menu}}
    send: 2
  - expect: |
      {{any_discard_question}}
    send: N
  - expect: |
      {{any_main_menu}}
    send: 3
  - expect: |
      {{...}}
      ############
      #.---------#
      #.P--------#
      #...-------#
      #.*..------#
      #.....-----#
      ############
      {{any_move_menu}}
exit: waiting
