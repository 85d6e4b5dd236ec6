name: An empty line or two words are not a move
turns:
  - send: 1
  - send: 1
  - send: 2
  - send: ""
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
    send: s s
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
