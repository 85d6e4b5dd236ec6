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
      {{table_head}}
      {{any_table_row}}
      {{main_menu}}
    prompt: "> "
exit: waiting
