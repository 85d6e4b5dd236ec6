name: The banner comes first
source: Main Menu, Game Start
turns:
  - expect: |
      {{banner}}
      {{any_main_menu}}
exit: waiting
