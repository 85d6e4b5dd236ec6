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
      {{table_head}}
      {{any_table_row}}
      {{main_menu}}
    prompt: "> "
    send: 4
  - expect: |
      {{table_head}}
      {{any_table_row}}
      {{main_menu}}
    prompt: "> "
    send: 3
  - send: S
  - send: S
  - send: D
  - send: 4
  - expect: |
      {{table_head}}
      {{any_table_row}}
      {{any_table_row}}
      {{main_menu}}
    prompt: "> "
exit: waiting
