# Treasure Hunting. docs/games.md explains the folders, and what is accepted and why.
version: 1
program: [treasure, --reveal]

secret:
  find: The treasure was at ({{x:-?\d+}},{{y:-?\d+}})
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
  win: You have found the treasure!
  ending: The treasure was at ({{:-?\d+}},{{:-?\d+}}).

slips: {cost: 1, at_most: 5}

ignore: [blank-lines]

accept:
  - [gird, grid]
  # The assignment shows both tips with and without a full stop, on one line or on two.
  - rewrite: '{{tip:more than [36]|You are closer|You are farther|The same distance}}.'
    to: '{{tip}}'
  - rewrite: 'more than {{limit:[36]}}{{:[ \t]*}}{{advice:[A-Z]}}'
    to: "more than {{limit}}\n{{advice}}"
  - rewrite: '{{stop:[.!]}} {{advice:You are closer|You are farther|The same distance}}'
    to: "{{stop}}\n{{advice}}"
  # Its prose puts a space before the row number; its example does not.
  - rewrite: '{{cell:[.@P]}} {{digit:\d}}'
    to: '{{cell}}{{digit}}'
  - rewrite: '({{x:\d+}}, '
    to: '({{x}},'
  # Printing the treasure's place is optional, and the assignment's steps never reach the win line.
  - optional: '{{:\d+,\d+}}'
  - optional: '{{win}}'

inputs:
  turns: 10
  rules:
    - send: ["{{1..10}} {{1..10}}"]

play:
  about: Find a hidden treasure in ten guesses.
  rules: |
    rehearse play treasure [--seed N] [--treasure X,Y] [--reveal]

    A treasure lies on a grid of 10 by 10. Type a guess as two numbers, X and then Y: 3 5.
    A miss tells you roughly how many steps away the treasure is, and from the second round
    whether you are closer than before. You have ten guesses.
  program: treasure  # without --reveal
  args: [--seed, "{{1..999999999}}"]  # so that a recorded game replays
  paint:
    - lines: '{{:[.@P]{10} \d+}}'
      colors: {"@": yellow, P: cyan, .: dim}
