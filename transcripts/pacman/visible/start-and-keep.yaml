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
      {{main_menu}}
    prompt: "> "
    send: 2
  - expect: |
      {{discard_question}}
    prompt: "> "
    send: N
  - expect: |
      {{main_menu}}
    prompt: "> "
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
      {{move_menu}}
    prompt: "> "
exit: waiting
