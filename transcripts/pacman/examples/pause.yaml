name: Example of pausing and resuming
source: Move Pacman, Exiting from the PACMAN Movement Menu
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
    send: S
  - expect: |
      ############
      #.---------#
      #P.--------#
      #...-------#
      #.*..------#
      #.....-----#
      ############
      {{move_menu}}
    prompt: "> "
    send: S
  - expect: |
      ############
      #.---------#
      #..--------#
      #P..-------#
      #.*..------#
      #.....-----#
      ############
      {{move_menu}}
    prompt: "> "
    send: D
  - expect: |
      ############
      #.---------#
      #..--------#
      #.P.-------#
      #.*..------#
      #.....-----#
      ############
      {{move_menu}}
    prompt: "> "
    send: Q
  - expect: |
      Your game is paused and saved.
      {{main_menu}}
    prompt: "> "
    send: 3
  - expect: |
      Restart your game from the last position you saved.
      ############
      #.---------#
      #..--------#
      #.P.-------#
      #.*..------#
      #.....-----#
      ############
      {{move_menu}}
    prompt: "> "
exit: waiting
