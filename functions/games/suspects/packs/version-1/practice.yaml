# A short case for learning the game, and a model for writing your own. It uses every part of the format.
title: The Vicar's Marrow
detective: Constable Dimmock
checkpoints: [4, 7]

introduction:
  text: >
    On the morning of the Little Sopping flower show, the Vicar's champion marrow has been done to death.
    You are Constable Dimmock, and the judging is at three.
  draws: [1]
  leads: [2, 3, 4]

questions:
  - ask: Who destroyed the marrow?
    answer: Miss Miller.
    keywords:
      - [Miller, organist]
    wrong: [Colonel, Blount, Vicar, Zoë]
    support: [3, 5, 22]
    reasoning: The prints on the teapot are hers, yet she says that she never set foot in the vicarage.
  - ask: Where was it done?
    answer: In the garage.
    keywords:
      - [garage, motor house]
    wrong: [kitchen, garden]
    support: [2, 6]
    reasoning: The garden is clean, and there are seeds on the garage floor.
  - ask: With what?
    answer: The 12 mm wrench.
    keywords:
      - [wrench, spanner]
    wrong: [spade, harvester]
    support: [7, 10]
    reasoning: The dents are narrow, and only one tool has been washed.

documents:
  - letter: A
    title: Plan of the vicarage
    text: The kitchen is in the middle, with one door to the garden and one to the garage.
    svg: |
      <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 320 100" font-size="14" text-anchor="middle">
        <title>Plan of the vicarage</title>
        <rect width="320" height="100" fill="ivory"/>
        <path d="M10 10h300v80H10zM110 10v30m0 20v30M210 10v30m0 20v30" fill="none" stroke="black"/>
        <text x="60" y="55">Garden</text>
        <text x="160" y="55">Kitchen</text>
        <text x="260" y="55">Garage</text>
      </svg>

symbols:
  - { name: teapot, needed: 3, unlocks: 10 }

cards:
  - number: 1
    kind: stop
    title: STOP
    text: Follow the leads in any order. This card is not counted.

  - number: 2
    kind: place
    title: The garden
    text: The marrow lies on its straw, much dented. There is not a seed on the ground, but there is a saucer.
    leads: [6]
    opens: [A]
    symbols: [teapot]

  - number: 3
    kind: person
    title: Miss Miller
    text: The organist, second in marrows these nine years, has not set foot in the vicarage since Easter.
    leads: [8]
    strips:
      - { colour: green, edge: left }

  - number: 4
    kind: person
    title: Colonel Blount
    text: The Colonel heard hammering at six. He suggests the kitchen, where he hopes there may be tea.
    leads: [5, 9]
    symbols: [teapot]
    strips:
      - { colour: green, edge: left }

  - number: 5
    kind: place
    title: The kitchen
    text: Somebody steadied their nerves here with a pot of the Vicar's best. It is still warm.
    leads: [22]
    symbols: [teapot]

  - number: 6
    kind: place
    title: The garage
    text: Seeds crunch underfoot. As you turn to go, something falls off the bench.
    draws: [7]

  - number: 7
    kind: object
    title: The tools
    text: A muddy spade, an oily jack, and a 12 mm wrench that somebody has washed.

  - number: 8
    kind: person
    title: Zoë, the maid
    text: Zoë made no tea this morning. The Colonel's gardener, she adds, has just left on the bus.
    removes: [9]

  - number: 9
    kind: person
    title: The Colonel's gardener
    text: He was with the Colonel from five o'clock, being told about Poona.

  - number: 10
    kind: person
    title: The Vicar
    text: Revived by so much talk of tea, he has measured the dents. None is wider than his thumb.

  - number: 22
    kind: object
    title: The teapot
    text: There is a clear fingerprint on the handle.
    strips:
      - { colour: green, edge: right }

connections:
  - cards: [22, 3]
    conclusion: The fingerprint on the teapot is Miss Miller's.

solution: >
  Miss Miller could not face a tenth second prize. She wheeled the marrow to the garage, set about it with a wrench,
  put it back on its straw, and made herself a cup of tea.
