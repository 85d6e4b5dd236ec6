name: A new maze drops the paused game, whose number stays used
turns:
  - send: 1
  - send: 1
  - send: 2
  - send: S
  - send: S
  - send: S
  - send: D
  - send: 2
  - send: S
  - send: Q
  - send: 1
  - send: 2
  - expect: |
      Maze created. Proceed to play the game.
      {{main_menu}}
    prompt: "> "
    send: 3
  - expect: |
      No paused game found. Select option 2 from main menu to start a new game.
      {{main_menu}}
    prompt: "> "
    send: 2
  - expect: |
      {{scoring_rules}}
      ############
      #P.........#
      #-.........#
      #--...*....#
      #---.......#
      #----......#
      ############
      {{move_menu}}
    prompt: "> "
    send: D
  - send: S
  - send: D
  - send: S
  - send: D
  - send: D
  - send: D
  - send: 4
  - expect: |
      |  # Game|  # Hits| # Moves| # Score|
      |========|========|========|========|
      |       1|       0|       4|   19.00|
      |       3|       0|       7|   18.25|
      {{main_menu}}
    prompt: "> "
exit: waiting
