name: A lower-case n keeps the game
turns:
  - send: 1
  - send: 1
  - send: 2
  - send: S
  - send: Q
  - send: 2
  - send: n
  - expect: |
      {{main_menu}}
    prompt: "> "
    send: 3
  - expect: |
      Restart your game from the last position you saved.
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
