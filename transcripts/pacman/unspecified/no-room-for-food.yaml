name: A maze with no room for food is not created
args: [3, 3, 1]
turns:
  - send: 1
  - send: 1
  - expect: |
      The maze is too small to hold any food.
      {{main_menu}}
    prompt: "> "
    send: 2
  - expect: |
      Maze not created. Select option 1 from main menu.
      {{main_menu}}
    prompt: "> "
exit: waiting
