# Treasure Hunting. docs/games.md explains the folders, and what is accepted and why.
version: 1
program: [treasure, --reveal]

secret:
  # Loose, so that a slip in the last line costs only the cases about the ending.
  find: 'treasure{{:\D*?}}{{x:-?\d+}},{{: *}}{{y:-?\d+}}'
  args: [--treasure, "{{x}},{{y}}"]
  range: {x: 1..10, y: 1..10}

snippets:
  banner: |
    #######################################################
    # A treasure has been hidden at a location in a 10x10 #
    # gird. Guess where it is. You have 10 chances.       #
    #######################################################
  ask: "Enter your guess for X, Y: "
  legend: "@ = current, P = previous"

ignore: [blank-lines]

accept:
  - [gird, grid]
  # The assignment shows both tips with and without a full stop, on one line or on two.
  - rewrite: '{{tip:more than [36]|You are closer|You are farther|The same distance}}.'
    to: '{{tip}}'
  - rewrite: 'more than {{limit:[36]}}{{:[ \t]*}}{{advice:You are|The same}}'
    to: "more than {{limit}}\n{{advice}}"
  # Its prose puts a space before the row number; its example does not.
  - rewrite: '{{cell:[.@P]}} {{digit:\d}}'
    to: '{{cell}}{{digit}}'
  - rewrite: '({{x:\d+}}, '
    to: '({{x}},'
  # Printing the treasure's place is optional, and the assignment's steps never reach the win line.
  - optional: '{{:\d+,\d+}}'
  - optional: You have found the treasure!

inputs:
  turns: 10
  rules:
    - send: ["{{1..10}} {{1..10}}"]
