name: An empty line or a longer answer discards the game
turns:
  - send: 1
  - send: 1
  - send: 2
  - send: S
  - send: Q
  - send: 2
  - send: ""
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
    send: S
  - send: Q
  - send: 2
  - send: N N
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
    send: S
  - send: Q
  - send: 2
  - send: No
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
exit: waiting
