name: The table of scores has its heading
source: View Score
turns:
  - send: 1
  - send: 1
  - send: 2
  - send: S
  - send: S
  - send: S
  - send: D
  - send: 4
  - expect: |
      |  # Game|  # Hits| # Moves| # Score|
      |========|========|========|========|
      {{any_table_row}}
      {{any_main_menu}}
exit: waiting
