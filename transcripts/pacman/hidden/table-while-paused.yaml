name: The table leaves out the paused game, however often it is shown
source: View Score, Scenario 3
points: 2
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
  - send: 4
  - expect: |
      {{any_table_head}}
      {{any_table_row}}
      {{any_main_menu}}
    send: 4
  - expect: |
      {{any_table_head}}
      {{any_table_row}}
      {{any_main_menu}}
    send: 3
  - send: S
  - send: S
  - send: D
  - send: 4
  - expect: |
      {{any_table_head}}
      {{any_table_row}}
      {{any_table_row}}
      {{any_main_menu}}
exit: waiting
