# SPOILERS. This file is the whole case, solution included. Play it before you read it.
title: Snow Lying
detective: Ishbel Garriock, inspector of instruments
blurb: >
  July 1957: ten people are wintering at a weather station in the Southern Ocean, and one morning there are nine. The
  inspector of instruments has a shelf of honest records, and must work out what they are records of.
difficulty: hard
credit: Written by a language model.
checkpoints: [30, 45]

introduction:
  text: >
    Dunnage Island, 54 South. Thursday 18 July 1957. Wind west, force 10. Snow lying.


    I was put ashore on 1 March to check the instruments, a matter of nine days. On the third the ship dragged her
    anchors and left. I have now checked them a good deal.


    We were ten. Daubeny commands. Rabenau has the balloons, Lagesse the wireless, Treloar the engines, Seshadri the
    magnets. Nortje observes, Crowie mends, Mulqueen cooks. Dr Hoekstra pulled our teeth and knew our business.


    The doctor left the mess at eight last night. At nine this morning we dug him out of a drift behind the balloon
    shed, with the back of his head broken. The nearest other person is fourteen hundred miles away.


    The Commander has asked me to look into it, as I am not on the strength and nobody has troubled to dislike me. No
    two watches here agree, so I shall tell the night by its weather, which came in eight spells: the fog, the sleet,
    the calm, the hail, the aurora, the snowfall, the hard frost and the gale.


    I know nothing about murder. I have never met an instrument that lied, but I have met a great many that were
    answering some other question.
  draws: [1]
  leads: [2, 3, 4]

things:
  - {
      kind: person,
      name: Daubeny,
      also:
        [
          Commander Daubeny,
          the Commander,
          Miles,
          Miles Daubeny,
          the leader,
          the officer in charge,
          the Englishman,
          the Old Man,
          the boss,
          the station leader,
          the captain,
          the CO,
        ],
    }
  - {
      kind: person,
      name: Rabenau,
      also:
        [
          Egon,
          Egon Rabenau,
          Herr Rabenau,
          the aerologist,
          the balloon man,
          the German,
          Rabenow,
          the balloonist,
          the balloon operator,
          the forecaster,
        ],
    }
  - {
      kind: person,
      name: Lagesse,
      also:
        [
          Désiré,
          Désiré Lagesse,
          the wireless operator,
          the radio operator,
          the operator,
          the Mauritian,
          the wireless man,
          the radio man,
          the wireless op,
          the telegraphist,
          Sparks,
        ],
    }
  - {
      kind: person,
      name: Treloar,
      also:
        [
          Col,
          Col Treloar,
          the mechanic,
          the engineer,
          the diesel mechanic,
          the engine man,
          the Australian,
          Trealor,
          Trelaor,
          Trelor,
          Trelar,
          Colin,
          the Aussie,
          the diesel man,
          the engine operator,
          the generator man,
          the engine mechanic,
          the bloke with Gert and Daisy,
        ],
    }
  - {
      kind: person,
      name: Seshadri,
      also:
        [
          Mr Seshadri,
          Raghavan,
          Raghavan Seshadri,
          the magnetician,
          the physicist,
          the Indian,
          the magnet man,
          the magnets man,
          the scientist,
          the geophysicist,
        ],
    }
  - {
      kind: person,
      name: Nortje,
      also:
        [
          Dirk,
          Dirk Nortje,
          the observer,
          the junior observer,
          the boy,
          the South African,
          the lad,
          the weather observer,
          the youngster,
        ],
    }
  - {
      kind: person,
      name: Crowie,
      also:
        [
          Absalom,
          Absalom Crowie,
          the carpenter,
          the boatman,
          the St Helenian,
          the handyman,
          the joiner,
          the coffin maker,
        ],
    }
  - {
      kind: person,
      name: Mulqueen,
      also: [Fintan, Fintan Mulqueen, the cook, the storeman, the chef, the Irishman, the baker, the storekeeper],
    }
  - {
      kind: person,
      name: Dr Hoekstra,
      also: [Hoekstra, Sybren, Sybren Hoekstra, the doctor, the victim, the Dutchman, the doc, the medical officer],
    }
  - { kind: person, name: Miss Garriock, also: [Garriock, Ishbel, Ishbel Garriock, the inspector, the narrator] }
  - { kind: person, name: an accident, also: [a fall, he fell, he slipped, suicide], metOn: [] }

  - {
      kind: place,
      name: the balloon shed,
      also:
        [
          balloon hut,
          hydrogen shed,
          balloon house,
          behind the balloon shed,
          outside the balloon shed,
          Rabenau's shed,
          where he was found,
        ],
    }
  - {
      kind: place,
      name: the surgery,
      also: [doctor's hut, sick bay, medical hut, doctor's surgery, doctor's room, clinic, infirmary],
    }
  - { kind: place, name: the mess, also: [mess room, dining room, living hut] }
  - { kind: place, name: the galley, also: [kitchen, cookhouse, galley loft] }
  - { kind: place, name: the bunkroom, also: [bunk room, bunks, dormitory] }
  - { kind: place, name: the Commander's cabin, also: [cabin, Daubeny's cabin, Commander's room] }
  - { kind: place, name: the east path, also: [eastern path], metOn: [] }
  - { kind: place, name: the porch, also: [lamp room] }
  - { kind: place, name: the met office, also: [weather office, meteorological office] }
  - { kind: place, name: the wireless room, also: [radio room, radio shack, wireless hut] }
  - {
      kind: place,
      name: the engine hut,
      also: [engine room, generator hut, engine shed, power house, donk shed, diesel hut, generator room],
    }
  - { kind: place, name: the workshop, also: [carpenter's shop] }
  - {
      kind: place,
      name: the sealers' hut,
      also: [sealer's hut, sealing hut, old hut, still house, the hut with the still, distillery, stone hut, seal hut],
    }
  - {
      kind: place,
      name: the potato store,
      also:
        [
          potato cellar,
          potato hut,
          potato shed,
          root cellar,
          vegetable store,
          spud store,
          the store,
          potato storeroom,
          potato store room,
          potato storage,
          potato house,
          potato room,
          potato clamp,
          the potatoes,
          where the potatoes are kept,
          potato sacks,
          tattie store,
          spud shed,
          spud cellar,
          veg store,
          food store,
          storeroom,
          cellar,
          dugout,
        ],
    }
  - { kind: place, name: the boat shed, also: [boathouse, boat house, boatshed] }
  - { kind: place, name: the tide hut, also: [tide gauge, tide gauge hut, tide house, tidal hut, the well] }
  - { kind: place, name: the magnetic hut, also: [magnet hut, magnetometer hut, darkroom] }
  - {
      kind: place,
      name: the fuel dump,
      also: [oil dump, fuel drums, fuel depot, fuel store, oil store, paraffin store],
    }
  - { kind: place, name: the mast, also: [wind mast, foot of the mast, the screen] }

  - { kind: time, name: the fog, also: [mist, foggy spell, first spell, foggy, 4 to 6 pm, 4pm to 6pm, 5pm, 5 pm] }
  - {
      kind: time,
      name: the sleet,
      also: [freezing rain, supper, second spell, sleeting, 6 to 8 pm, 6pm to 8pm, 7pm, 7 pm],
    }
  - {
      kind: time,
      name: the calm,
      also:
        [
          calm spell,
          the lull,
          third spell,
          8 to 10,
          8 to 10 pm,
          8pm to 10pm,
          9pm,
          9 pm,
          "9.05",
          "9.30",
          "21:00",
          nine o'clock,
          nine at night,
          half past nine,
          between 8 and 10,
          between the sleet and the hail,
          spell between the sleet and the hail,
        ],
    }
  - {
      kind: time,
      name: the hail,
      also:
        [
          hailstorm,
          hail storm,
          hail shower,
          fourth spell,
          hailing,
          hailstones,
          hail spell,
          hial,
          haill,
          steady hail,
          10 to midnight,
          10 pm to midnight,
          10pm to midnight,
          10 to 12,
          "10.30",
          10.30 pm,
          10.30pm,
          "22:30",
          half past ten,
          half past ten at night,
          half ten,
          ten thirty,
          11pm,
          11 pm,
          eleven o'clock,
          between ten and midnight,
          between the calm and the aurora,
          spell between the calm and the aurora,
        ],
    }
  - {
      kind: time,
      name: the aurora,
      also:
        [
          southern lights,
          clear spell,
          fifth spell,
          aurora australis,
          northern lights,
          midnight to 2,
          midnight to 2 am,
          midnight to 2am,
          12 to 2,
          1am,
          1 am,
          one o'clock,
          one in the morning,
          between midnight and two,
          between the hail and the snowfall,
          spell between the hail and the snowfall,
        ],
    }
  - {
      kind: time,
      name: the snowfall,
      also:
        [
          the snow,
          snow fall,
          snowstorm,
          sixth spell,
          snowing,
          falling snow,
          2 to 4,
          2 to 4 am,
          2am to 4am,
          3am,
          3 am,
          "3.10",
          3.10 am,
          "3.15",
          3.15 am,
          "3.30",
          3.30 am,
          three o'clock,
          three in the morning,
          ten past three,
          quarter past three,
          half past three,
          between two and four,
        ],
    }
  - {
      kind: time,
      name: the hard frost,
      also: [the frost, the freeze, seventh spell, frosty, 4 to 6 am, 4am to 6am, 5am, 5 am],
    }
  - { kind: time, name: the gale, also: [blizzard, high wind, eighth spell, force 10, after 6 am, 7am, 7 am] }

  - { kind: object, name: the ice axe, also: [axe, ice ax, ice pick] }
  - { kind: object, name: the seal club, also: [club, sealing club] }
  - { kind: object, name: the coal hammer, also: [hammer] }
  - {
      kind: object,
      name: the stake driver,
      also:
        [
          driver,
          post driver,
          capped pipe,
          length of pipe,
          length of capped pipe,
          stakedriver,
          pile driver,
          stake rammer,
        ],
    }
  - { kind: object, name: the rime mallet, also: [mallet, ice mallet] }
  - { kind: object, name: the cylinder key, also: [key, gas key, hydrogen key, spanner, cylinder spanner, wrench] }
  - {
      kind: object,
      name: the sounding lead,
      also:
        [
          lead,
          lead weight,
          sounding weight,
          lead line,
          plummet,
          soundinglead,
          sounding led,
          sounding line,
          sounder,
          depth sounder,
          depth lead,
          depth weight,
          sounding tool,
          sounding thing,
          plumb,
          plumb weight,
          plumb bob,
          plumb line,
          hand lead,
          sea lead,
          the weight,
          sea bed weight,
          sinker,
        ],
    }
  - {
      kind: object,
      name: the starting handle,
      also: [handle, crank, crank handle, starter handle, engine handle, engine crank],
    }
  - { kind: object, name: the snow sampler, also: [sampler, snow tube, corer, snow corer, sampling tube] }
  - { kind: object, name: the shovel, also: [spade] }
  - { kind: object, name: a lead pipe, also: [lead piping], metOn: [] }
  - { kind: object, name: the lantern, also: [lamp, hurricane lamp] }

questions:
  - ask: Who killed Dr Hoekstra?
    thing: Treloar
    answer: Col Treloar, the mechanic.
    support: [11, 12, 51, 52, 53, 54, 56]
    reasoning: >
      Somebody has gone to the store at half past ten every night, before the death and since, and has said nothing: the
      man in column II of the pocket book. He carried his doses on the journeys of 12 March, 23 April and 4 June. Only
      Treloar and Seshadri went on all three, and Seshadri was also away on 2 April and 27 May, when both doses were
      given at the station. Daubeny missed one, and was on the glacier when II stayed behind. Treloar was tied to the
      throttle only while the transmitter was working, and it was off from 10.15 to 10.55. Mulqueen moved the body, but
      at the time of the death he was at cards with Rabenau, Crowie and Nortje.
    samples:
      right: [Treloar, Col Treloar, the mechanic, It was Treloar, the Australian, Trelor]
      wrong: [Rabenau, the cook, Seshadri, not Treloar, Commander Daubeny, Crowie]
  - ask: Where was he struck down?
    thing: the potato store
    answer: In the potato store.
    support: [35, 36, 37, 38, 42, 50]
    reasoning: >
      He was laid behind the balloon shed on top of most of the snowfall, and came by sledge from the east path. He had
      bled on peat, somewhere that was not freezing. Of the two huts with peat, the sealers' hut was still sealed by the
      sleet. The potato store is heated, has a scrubbed floor, and stood open just before he was moved. Its three-inch
      slats are printed on his back. The blood in the balloon shed was Rabenau's.
    samples:
      right: [the potato store, In the potato store, potato cellar, the root cellar, spud store, potatoe store]
      wrong: [the balloon shed, the sealers' hut, in the surgery, the tide hut, not the potato store, the engine hut]
  - ask: In which spell of the night's weather?
    thing: the hail
    answer: During the hail, between ten and midnight.
    support: [44, 50, 51, 55, 57]
    reasoning: >
      He was taken off the slats at a quarter past three, and had lain dead on them four hours at least: so he was dead
      by a quarter past eleven. The heater's trace shows that neither he nor his lantern came into the store until half
      past ten. Both times fall in the hail. The lantern's seven and a half hours end when Mulqueen broke it. The pacing
      on the film was a flap of sacking, and a man so dressed stays warm for hours.
    samples:
      right: [the hail, During the hail, hailstorm, in the hail shower, the fourth spell, Hail]
      wrong: [the aurora, the snowfall, during the calm, the gale, not the hail, the sleet]
  - ask: With what?
    thing: the sounding lead
    answer: The sounding lead.
    support: [4, 5, 15, 27, 28]
    reasoning: >
      Only the stake driver and the sounding lead would print a plain ring, two inches across and round inside. The
      driver is still fixed to the rack by Wednesday's sleet. The lead is not; and the use that the tool book records
      was over before the sleet began, so somebody took it down again and did not sign.
    samples:
      right: [the sounding lead, sounding lead, With the lead, the lead weight, the plummet, sounding weight]
      wrong: [the stake driver, the cylinder key, the mallet, starting handle, not the sounding lead, the ice axe]
  - ask: Why?
    answer: Both men lived on insulin, and with the ship delayed there was only enough to keep one alive.
    keywords:
      - [
          insulin,
          ampoule,
          ampule,
          vial,
          phial,
          medicine,
          medication,
          meds,
          dose,
          injection,
          medical supply,
          same drug,
          shared a drug,
          share a drug,
          life-saving drug,
          two diabetics,
          both diabetic,
          both were diabetic,
          both are diabetic,
          both had diabetes,
          both have diabetes,
          one diabetic,
          diabetes supply,
          diabetic supply,
          diabetes drug,
          diabetes treatment,
          enough insulin,
          enough medicine,
          not enough insulin,
          not enough medicine,
          not enough doses,
          not enough ampoules,
          not have enough insulin,
          not be enough insulin,
          insulin supply,
          share of the insulin,
        ]
    wrong:
      [
        revenge,
        potato theft,
        Rotterdam,
        war,
        Nazi,
        bombing,
        false papers,
        expose,
        medical papers,
        reveal,
        medical record,
        denounce,
        silence,
        blackmail,
        cover up,
        his name,
        stealing potatoes,
        stolen potatoes,
        not enough food,
        food,
        alcohol,
        moonshine,
        medical report,
        distil,
        found the still,
        his still,
        gambling,
        debt,
        money,
        jealous,
        fiancée,
        lung,
        unfit,
        command,
        pension,
        his job,
        career,
        morphine,
        addict,
        self defence,
      ]
    support: [41, 50, 55, 56, 58]
    reasoning: >
      The tin holds insulin, one ampoule to a man a day, and the pocket book has two columns. The first is the doctor's
      own: it travelled when he did. The second man has gone on drawing since the death. There were 180 left, which is
      ninety days for two, and reaches 15 October; or 180 for one, and reaches 13 January. The ship had just been put
      back from the first date to the second. It was not fear of being named, for he had the doctor's word; and
      Rabenau's war, the Commander's lung and Mulqueen's potatoes had all been forgiven.
    samples:
      right:
        - There was only enough insulin for one of them until the ship came
        - He wanted all the insulin for himself
        - Both were diabetic and the supply would not last until January
        - To get the doctor's share of the medicine so he could survive
        - The ampoules would run out before the ship came, with two men using them
        - He needed the remaining doses to stay alive
        - Insulin shortage
        - For the insulin
      wrong:
        - Revenge for Rotterdam
        - The doctor was going to expose his false papers
        - To hide that he had turned the potatoes into alcohol
        - There was not enough food to last until January
        - He was afraid the doctor would reveal that he was diabetic
        - He was addicted to morphine
        - A gambling debt
        - The doctor could have relieved him of his command

documents:
  - letter: A
    title: Plan of the station
    text: >
      Inside the ropes, where one can go in a gale: the living hut, which holds the porch, the mess, the galley, the
      bunkroom, the Commander's cabin, the met office, the wireless room and the workshop, and has the tool rack on its
      outside wall. Ropes run from it north to the mast and the balloon shed, and south to the surgery and the engine
      hut.


      Outside the ropes, and out of bounds until the wind drops: to the west, the fuel dump and the magnetic hut. Along
      the east path, between 150 and 250 yards off, the sealers' hut, the potato store, the boat shed and the tide hut.


      A cross behind the balloon shed marks where he was found.
    svg: |
      <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 400" font-family="serif" font-size="14" text-anchor="middle">
        <title>Plan of the station</title>
        <rect width="640" height="400" fill="#f6f7f4"/>
        <path d="M640 210C600 250 620 330 560 360S500 390 490 400H640z" fill="#c9d9e2"/>
        <text x="600" y="384" font-style="italic">The cove</text>
        <path d="M30 60V22m-6 10l6-10 6 10" fill="none" stroke="#222"/>
        <text x="30" y="76">N</text>
        <path d="M190 150V86M320 150V86M190 250V310M320 250V310" fill="none" stroke="#a33" stroke-width="2"/>
        <path d="M130 200H62V160M62 200V260M380 200H500V300M452 200V130M500 200L556 170M500 248H484M500 300L520 312" fill="none" stroke="#666" stroke-dasharray="4 5"/>
        <g fill="#fff" stroke="#222">
          <rect x="130" y="150" width="250" height="100"/>
          <rect x="270" y="54" width="100" height="32"/>
          <circle cx="190" cy="78" r="8"/>
          <rect x="150" y="310" width="80" height="32"/>
          <rect x="275" y="310" width="90" height="32"/>
          <rect x="18" y="128" width="88" height="32"/>
          <rect x="12" y="260" width="100" height="32"/>
          <rect x="404" y="98" width="96" height="32"/>
          <rect x="520" y="138" width="96" height="32"/>
          <rect x="400" y="232" width="84" height="32"/>
          <rect x="484" y="312" width="76" height="32"/>
        </g>
        <path d="M314 28l12 12m0-12l-12 12" stroke="#222" stroke-width="2"/>
        <text x="255" y="172" font-weight="bold">Living hut</text>
        <text x="255" y="194">porch, mess, galley, bunkroom, cabin,</text>
        <text x="255" y="214">met office, wireless room, workshop</text>
        <text x="255" y="238" font-style="italic">tool rack outside</text>
        <text x="320" y="75">Balloon shed</text>
        <text x="190" y="62">Mast</text>
        <text x="190" y="331">Surgery</text>
        <text x="320" y="331">Engine hut</text>
        <text x="62" y="149">Fuel dump</text>
        <text x="62" y="281">Magnetic hut</text>
        <text x="452" y="119">Sealers' hut</text>
        <text x="568" y="159">Potato store</text>
        <text x="442" y="253">Boat shed</text>
        <text x="522" y="333">Tide hut</text>
        <text x="416" y="193" font-style="italic">east path</text>
        <text x="220" y="384" font-style="italic">Solid lines: ropes. Dashes: paths. Cross: where he was found.</text>
      </svg>
    leads: [8, 9, 10, 11, 12, 13, 14, 15, 32]
  - letter: B
    title: The muster
    text: |
      All papers passed and signed for the Committee by Dr Hoekstra.
      Miles Daubeny, 54, England. In command. Left the Navy in 1944. Last season before pension.
      Sybren Hoekstra, 51, Netherlands. Doctor.
      Egon Rabenau, 46, Germany. Balloons. Taught school in Sweden, 1938 to 1946.
      Fintan Mulqueen, 49, Ireland. Cook and storeman.
      Col Treloar, 36, Australia. Mechanic.
      Désiré Lagesse, 31, Mauritius. Wireless.
      Raghavan Seshadri, 34, India. Magnetism and aurora.
      Absalom Crowie, 58, St Helena. Carpenter and boatman.
      Dirk Nortje, 21, South Africa. Observer.
      Added in pencil: Miss Garriock, Shetland. Left behind.
      Note by the Commander, 16 May: Hoekstra and Rabenau not to be sent out together again.
    leads: [16, 17, 18, 19, 20, 21, 22]
  - letter: C
    title: Weather log, night of 17 July
    text: |
      Garriock until midnight, then Nortje. The spells are given to the nearest hour.
      4 to 6 pm, THE FOG. Wind light. Mast not visible.
      6 to 8 pm, THE SLEET. Freezing as it fell.
      8 to 10 pm, THE CALM. Overcast, dry, very dark.
      10 pm to midnight, THE HAIL. Small and steady. Half an inch.
      Midnight to 2 am, THE AURORA. Sky clear. Bright enough to read the thermometers.
      2 to 4 am, THE SNOWFALL. No wind. Four inches, at an even rate.
      4 to 6 am, THE HARD FROST. Minus 14.
      From 6 am, THE GALE. West, force 10. Heavy drift.
      REMARKS
      6.20 pm. Wind cups iced. Freed at 8.15.
      9.05 pm. A petrel, north, low down. Two notes, for some minutes.
      1.00 am. Noise from balloon shed. Balloon not away.
      1.40 am. Balloon away.
      3.10 am. Sea elephants fighting, east. Soon over.
      5.30 am. Ice cracking in the cove. Glass falling fast.
    leads: [22, 24]
  - letter: D
    title: The doctor's pocket book
    text: |
      Two columns, headed I and II, with a tick in each for every day since 1 March. On the flyleaf: "One each, nightly. Given at the station, by me, except as noted." The notes are these.
      1 March. Landed 1,200.
      12 to 14 March. II carries 3.
      23 to 26 April. II carries 4.
      12 to 15 May. I carries 4. Left out for II, 4.
      16 May. Surgery stove was let out in my absence. Frozen and useless, 743. Sound, 305. Moved to where it cannot happen again: third roof board from the door.
      4 to 5 June. II carries 2.
      16 July. Left, 181.
      17 July, written beforehand. I, nil. II, 1. Left, 180.
    leads: [58]
  - letter: E
    title: The field book
    text: |
      Every night spent away from the station, and by whom.
      12 to 14 March, North Cape: Daubeny, Nortje, Seshadri, Treloar.
      2 to 3 April, the Saddle: Crowie, Nortje, Seshadri.
      23 to 26 April, Penguin Beach: Nortje, Rabenau, Seshadri, Treloar.
      12 to 15 May, the glacier: Daubeny, Hoekstra, Rabenau.
      27 to 28 May, the west ridge: Crowie, Mulqueen, Seshadri.
      4 to 5 June, the south depot: Daubeny, Lagesse, Seshadri, Treloar.

symbols:
  - { name: postmark, needed: 3, unlocks: 30 }
  - { name: page, needed: 30, unlocks: 34, forced: true }
  - { name: bootprint, needed: 15, unlocks: 49, forced: true }

cards:
  - number: 1
    kind: stop
    title: STOP
    text: >
      Method. Follow the leads in any order. Write down what was seen apart from what it was taken to mean. Where two
      cards have strips of one colour on facing edges, lay them together; that costs nothing.


      While it blows I am kept inside the ropes, and can only fill pages. When it stops there will be walking to do.
      Some things cannot be hurried, and I shall be asked for my opinion before I have them. This card is not counted.

  - number: 2
    kind: object
    title: The body
    text: >
      On two trestles in the workshop, where there is no stove. A tall, tidy man, frozen through. His clothes will not
      come off without an axe, so I have only the outside of him.


      One blow, from behind and above. No mark on the face. Outer pockets: matches, a blue pencil, his stethoscope. The
      Commander would like it to have been a fall, and has said so twice, but there is nothing behind the balloon shed
      to fall from.


      I cut away the hood and brought in his lantern. He was the only person here who ever asked me what an instrument
      was for and waited for the answer.
    leads: [5, 6, 7]
    symbols: [page]

  - number: 3
    kind: person
    title: Commander Daubeny
    text: >
      Navy, two wars. Saves pronouns as he saves paraffin, and has never been seen to hurry.


      “Bad business. Sound man. Slept in the surgery, so not missed till breakfast. Self? Not been out of doors since
      Tuesday. Cabin after supper, paperwork. Then wireless room till half past twelve, Committee business. Then bed.
      Run a dry station, no drink, no cards. Cut the electric light to save the diesel; lanterns ever since. Unpopular.
      Alive, though.” He considers this. “Mostly.”


      He gives me the plan and the muster. “Start with the balloon shed, in your place. Nobody outside the ropes till
      this drops. Means you.”
    opens: [A, B]
    symbols: [page]

  - number: 4
    kind: place
    title: The met office
    text: >
      Mine until midnight on Wednesday. I went out hourly and saw weather.


      The barograph, the wind recorder and the snow gauge all agree with the log, and I have tested their clocks. The
      wind pen shows a dead calm from twenty past six, which is true of the cups: the sleet had frozen them solid. It
      put a quarter inch of clear glaze on everything out of doors, and stopped at eight. There has been no sleet since,
      and no thaw. Whatever it sealed is sealed yet, unless somebody has broken it.
    opens: [C]
    symbols: [page]
    strips:
      - { colour: white, edge: bottom }

  - number: 5
    kind: object
    title: The hood
    text: >
      Windproof cotton over blanket cloth, stiff as a bucket. The blow did not cut it, but printed it.


      The print is a ring, two inches across. It is round outside and round inside, with no gap or notch anywhere, and
      the cloth in the middle is not crushed at all. I took the measurement three times. Something heavy and
      hollow-ended, then, brought down end first like a pestle.


      The lining is one cake of ice and blood. I have put it in a basin near the galley pipe, where it may thaw by
      Saturday.
    leads: [15]
    symbols: [page]
    strips:
      - { colour: grey, edge: right }

  - number: 6
    kind: object
    title: The lantern
    text: >
      Number 2, with an H scratched on the base. It was dug out a foot from his hand, upright, the glass broken and the
      wick still turned up. A hurricane lantern will not burn a minute out of doors without its glass.


      The tank is sound and the cap tight. I poured what was in it into the rain measure: seven ounces of paraffin, no
      water.


      It is the nearest thing to a recording instrument that he had about him. I need to know what it started with.
    leads: [13]
    symbols: [page]
    strips:
      - { colour: amber, edge: right }
      - { colour: amber, edge: bottom }

  - number: 7
    kind: place
    title: Behind the balloon shed
    text: >
      Reached on hands and knees. He lay on his back in the lee of the north wall, four yards from the shed door, which
      is about as far as one would care to drag a man. The gale had put three feet of drift on him. Crowie found him by
      treading on him.


      It is the one spot inside the ropes that cannot be seen from a window. An empty soda drum lies on its side there.


      I should like to cut a section through the snow, but a hole fills as fast as I dig it. Pegged a tarpaulin over the
      place. It will keep.
    leads: [8]
    symbols: [page]

  - number: 8
    kind: place
    title: The balloon shed
    text: >
      Tall, unheated, and kept like a chapel. Hydrogen is made here in an iron pot, from caustic soda and scrap. Nobody
      comes in but Rabenau, by his own notice on the door.


      The floor is duckboard, of one-inch battens. A patch by the pot has been sluiced, and is now a sheet of ice. I
      lifted the boards. The ice underneath is red, about a cupful, and a line of drops goes to the door.


      The soda drums stand in a row with their labels to the front, all but one. I moved it.
    draws: [23]
    leads: [16, 24]
    symbols: [page]

  - number: 9
    kind: place
    title: The surgery
    text: >
      A hut to itself, twelve feet by eight. Bunk not slept in. Nothing upset. On the shelf, the Committee's
      Regulations, with a spill of paper marking Article 9, and a chess set with the dust on it.


      There is a hook by the door for his bag, and no bag. I saw it hanging there on Wednesday at six, when he looked at
      my chilblains, and he brought nothing to supper.


      On the table, a photograph, a memorandum on a spike, and a blotter with a sheet of paper under it.
    leads: [25, 26, 60]
    symbols: [page]
    strips:
      - { colour: blue, edge: left }

  - number: 10
    kind: place
    title: The galley
    text: >
      The one warm room, and everybody has a reason for passing through it. A coal range, a loft overhead, knives all
      present. Thursday's bread is black on top and is being eaten anyway.


      The drying rail hangs over the range, and is the nearest thing we have to a visitors' book. Wet things go up at
      night and come down at dinner. Wednesday's have been forgotten, and are there still: my mittens, Nortje's
      balaclava, Seshadri's felt overshoes, two pairs of overalls from the engine hut, and a white silk muffler, darned,
      of the kind that is worn on a bridge.
    leads: [17, 33]
    symbols: [page]

  - number: 11
    kind: place
    title: The wireless room
    text: >
      The log is copied at the other end, so it is not a thing that one could improve afterwards.


      Wednesday, 8 pm to 1.30: in contact with Cape Town without a break, Lagesse at the key. Cape Town marks our note
      for steadiness, like a singing master, and gave it full marks throughout. From 9.45 to 12.30 the traffic is the
      Commander's, in cipher. 1.45 to 4.15: Rabenau and Lagesse together, taking down the signals from the balloon. The
      first page of that is in Rabenau's writing, and I would not have known it. It improves.


      One signal is pinned above the set.
    leads: [19, 29]
    symbols: [page]
    strips:
      - { colour: silver, edge: right }

  - number: 12
    kind: place
    title: The engine hut
    text: >
      Two diesels. One lies in pieces on a sheet. The other has had no governor since the autumn, and while the
      transmitter is working a man must stand with his hand on the throttle. I asked to try, and let go to blow my nose.
      Lagesse came down the rope in his slippers to say that Cape Town thought we were sinking.


      The log has Treloar on from supper until four, and Crowie from midnight until breakfast. Fuel used agrees with
      fuel drawn, to the pint. I had hoped that it would not.


      A war could be held outside without one's knowing.
    leads: [18, 21]
    symbols: [page]

  - number: 13
    kind: place
    title: The porch
    text: >
      Boots, ten pegs, and the lamp shelf. Crowie fills every lantern to the neck each afternoon and writes it down,
      because the Commander reads the book.


      A full lantern holds twelve ounces and burns one an hour. The figure has not varied since May. The can is
      padlocked, so nobody tops up.


      Wednesday: “No. 2, Doctor, filled.” It stood on the shelf through supper. At eight I was here myself, putting on
      my boots, and watched him light it. He said good night and held the door for me.
    leads: [21]
    symbols: [page]
    strips:
      - { colour: amber, edge: left }

  - number: 14
    kind: place
    title: The bunkroom
    text: >
      Seven bunks, with curtains. The stove is out from nine, by order, and the water jug is solid by morning.


      Under Nortje's mattress, a correspondence course in confidence. Under Mulqueen's, nothing, but it smells like a
      wedding. Treloar has a picture of a motor cycle; Lagesse, of three different fiancées. Crowie has a Bible with a
      great many used matches in it. Seshadri has a slide rule in a sock.


      Rabenau's bunk is made square. His working jersey is missing from its nail. He has a suitcase, locked, with a
      Hamburg label, and I have not yet reason enough to open it.
    leads: [59]
    symbols: [page, postmark]

  - number: 15
    kind: object
    title: The tool rack
    text: >
      On the outside wall of the living hut, round the corner from any window. Anybody could help himself. Nine tools,
      all present.


      Four are fixed to their pegs under an unbroken skin of clear ice: the ice axe, the stake driver, the seal club and
      the coal hammer. I had to chip them off.


      Five lifted away in my hand, the ice round their pegs already cracked: the rime mallet, the cylinder key, the
      sounding lead, the starting handle and the snow sampler.


      The gale has scoured all nine as clean as spoons. I took them indoors, with the book that goes with them.
    leads: [27, 28]
    symbols: [page]
    strips:
      - { colour: white, edge: top }

  - number: 16
    kind: person
    title: Egon Rabenau
    text: >
      Stands to be questioned. Grey in the face. Wears his anorak indoors, and keeps his arms folded.


      “I shall answer under three heads. First, my movements. Until midnight, the bunk. From midnight, the shed, alone.
      From a quarter to two, the wireless room. Second, the ascent. It was normal. Third, the doctor. I did not see him
      after supper, I did not speak to him, and nothing of his has been in my shed.”


      I had not asked the last. I ask whether they were friends.


      “That would be a fourth head.”


      They were friends until the glacier journey. The Commander was on it too.
    leads: [31]
    symbols: [page]

  - number: 17
    kind: person
    title: Fintan Mulqueen
    text: >
      Goes on chopping.


      “And where would I be, Miss, only in my bed from nine like a Christian, and up at half two to the bread the
      same as every night God sends, and not a sinner to talk to but the dough? And would I hear anything, with the
      range roaring? And wasn't he a lovely man, for all he'd look at you like a rash? And is it me you should be
      asking at all, when there's one in this house hasn't passed him the salt since May?”


      I count five questions and no answers. He gives me the heel of Thursday's loaf, having scraped it.
    leads: [16]
    symbols: [page]

  - number: 18
    kind: person
    title: Col Treloar
    text: >
      Calls the engines Gert and Daisy, and shows me where not to lean.


      “Wednesday? Down the donk shed, love, holding Gert's hand for the wireless. Old Crowie come over at midnight and
      we took turns, her and Daisy's big end, till four. Wouldn't have heard a thing. Gert sings.”


      Had he any quarrel with the doctor?


      “He reckoned the Dutch could play cricket.” He wipes a spanner. “No, he was all right. Cut me hair. You want to
      ask the blokes that get about a bit. I only see who comes in for a warm, and Wednesday that was nobody.”
    leads: [12]
    symbols: [page]

  - number: 19
    kind: person
    title: Désiré Lagesse
    text: >
      Eleven years in headphones. Talks as if the conditions were poor.


      “Go ahead, mademoiselle. Wednesday, I am at the key all night. I say again, all night. And nobody is punctual. The
      Commander is for half past nine, he comes at nine four five, and then I have a whistle, two notes, up, down. I
      change a valve before I find that it is not in the set. Reference Rabenau: he is for five past one. He comes at
      one four five. No jersey, and shaking so that he cannot hold the pencil. I ask, what is your trouble? Nothing
      heard.”


      Was he himself on good terms with the doctor?


      “Your last is not received. Out.”
    leads: [11, 59]
    symbols: [page]

  - number: 20
    kind: person
    title: Raghavan Seshadri
    text: >
      “I should not like to say that I know where I was, Miss Garriock, but I have a high degree of confidence. From
      supper to midnight, in the magnetic hut, taking readings, alone. Thereafter on the roof with the sky camera until
      it clouded, at two, plus or minus five minutes. I was lying in a sleeping bag, looking upward, with my ears
      covered. Then bed.”


      Will the film show anything?


      “It is not impossible. But the darkroom is outside the ropes.”


      He and the doctor had words in June, about some figures. He would prefer not to say which. “I was angry to perhaps
      one part in ten. It has since decayed.”
    symbols: [page]
    strips:
      - { colour: grey, edge: left }

  - number: 21
    kind: person
    title: Absalom Crowie
    text: >
      Is making the coffin, out of the crate that the harmonium came in. Speaks between strokes of the plane.


      “Bunk till twelve, Miss. Then engines till breakfast. Mr Treloar along with me till four.”


      Stroke.


      “Doctor had a key of mine. I ask for it back, Tuesday, and we had words. I'm sorry for them now.” He does not say
      the key of what.


      Stroke.


      For something to say, I remark that it will be pleasant to have the birds back, and that I have heard a petrel
      already.


      “Not till September, Miss. They's all at sea.” He sights along the plank. “The sparrow hath found an house. But
      not in July.”
    symbols: [page]

  - number: 22
    kind: person
    title: Dirk Nortje
    text: >
      Twenty-one. Has never finished a sentence going downhill.


      “I slept till twelve, Miss, and then I had the watch? And at one o'clock I'm by the mast, and there's a bang in
      the balloon shed, like something heavy going over? And then Mr Rabenau's shouting. He shouts, Doktor, Doktor, and
      a lot of German? And then it's quiet?”


      Did he go and look?


      “There's a notice on the door, Miss? And everybody knew those two would have it out one day? So I went in and
      wrote Noise.” He is near tears. “Was Noise wrong?”


      I tell him that it was accurate.
    leads: [8]
    symbols: [page]

  - number: 23
    kind: object
    title: Behind the soda drum
    text: >
      The doctor's bag, pushed well down. Brown leather, S.H. on the flap. There is blood on the handle and on the
      catch, and the contents have been stirred.


      Rolled up beside it is a grey jersey with a Hamburg maker's tab. The right sleeve is soaked to the elbow, and has
      frozen in the shape of an arm.


      Neither has any snow on it. They were put here by somebody who meant to come back when the weather allowed, and
      take them down to the sea.
    symbols: [page]
    strips:
      - { colour: blue, edge: right }

  - number: 24
    kind: object
    title: The balloon book
    text: >
      One ascent nightly, at one o'clock. A hundred and thirty-one entries in a hand like print, and not one of them
      more than two minutes late.


      Wednesday night: “Released 1.40.” The column for reasons has a ruled line in it.


      The stores page opposite is made up with the same care. An ascent takes one charge of soda and two buckets of
      water. On Wednesday he drew two charges and seven buckets. He could have written one and two, and I should never
      have known. It does not seem to have occurred to him.
    leads: [16]
    symbols: [page]

  - number: 25
    kind: object
    title: The sheet under the blotter
    text: >
      Dated Wednesday, to the Committee, in English.


      “Gentlemen. You ask me to confirm what I signed, and I cannot. There is a man in this party whose papers are
      false, and my name is at the foot of them. He should never have been sent. He is able, and has been respected, and
      I have listened to his reasons for longer than I would to anybody else's. But others depend upon him, and he has
      let them suppose that they safely may. I have therefore”


      That is the bottom of the page. The blotter shows that there was a second. It is not in the surgery.
    symbols: [page, postmark]
    strips:
      - { colour: red, edge: right }

  - number: 26
    kind: object
    title: The photograph
    text: >
      A woman and two small girls on a bridge, squinting. A barge behind. It has been carried in a pocket for a long
      time before it was framed.


      On the back, three names and one date for all of them: Rotterdam, 14 May 1940. That was the afternoon the city was
      bombed. He once mentioned that he had been at a hospital in the country that day, and that the weather had been
      perfect.


      I notice from the calendar that he spent this year's 14 May in a tent.
    symbols: [page, postmark]
    strips:
      - { colour: violet, edge: bottom }

  - number: 27
    kind: object
    title: The ends of the tools
    text: >
      Pressed each into a slab of Mulqueen's dough.


      Ice axe: a slot. Seal club, coal hammer, rime mallet: solid dents.


      The other five are hollow, and all within a hair of two inches across. Cylinder key: round outside, square inside.
      Starting handle: a ring with two notches. Stake driver, which is a length of capped pipe: a plain ring. Snow
      sampler: a ring of eight teeth. Sounding lead, which has a cup in its foot to bring up the sea bed: a plain ring.


      Any of them is heavy enough. Mulqueen has asked for the dough back.
    symbols: [page]
    strips:
      - { colour: grey, edge: left }

  - number: 28
    kind: object
    title: The tool book
    text: >
      Everything taken from the rack is signed out and in. Wednesday, and the night following:


      Stake driver, Nortje, 2 to 3 pm, snow stakes. Sounding lead, Crowie, 4.30 to 5.15 pm, checking the tide gauge.
      Rime mallet, Garriock, 8.05 to 8.20 pm, wind cups. Cylinder key, Rabenau, midnight to 1.45. Starting handle,
      Crowie, midnight to 4. Snow sampler, Nortje, 4.05 to 4.20 am.


      Nothing since. So there is an innocent signature for nearly everything, one of them mine. I do not suppose that a
      man would sign for the other purpose.
    symbols: [page]

  - number: 29
    kind: object
    title: The signal above the set
    text: >
      COMMITTEE TO MEDICAL OFFICER. INSURERS REQUIRE YOU CONFIRM BY THURSDAY THAT PAPERS OF ALL RANKS ARE TRUE AS
      SIGNED. ANY MAN MISDESCRIBED FORFEITS POST AND PENSION.


      Lagesse read it out at Wednesday's dinner, taking it for a joke. Nortje asked whether height counted. Seshadri
      said that no description was exact. Rabenau got up and left the room.


      The form has the usual three boxes at the foot. Received: Saturday, D.L. Seen by officer in charge: Saturday, M.D.
      Passed to addressee: Wednesday, S.H. It has been folded very small at some time, and flattened out again.
    symbols: [page]
    strips:
      - { colour: blue, edge: left }

  - number: 30
    kind: object
    title: Rabenau's suitcase
    text: >
      Reason enough. The lock yields to a pen arm.


      Shirts. A testimonial from a school in Sweden, for the years 1938 to 1946, on paper with a 1951 watermark. Under
      the lining, an air force pay book with his photograph: weather officer to a bomber wing. And a cigarette case,
      engraved by the crews. My German is of the technical kind, but it is sufficient. “To our prophet, who promised us
      a clear sky. 14.5.40.”


      A man who wished to be safe would have dropped these in the sea. He has brought them eight thousand miles.
    symbols: [page]
    strips:
      - { colour: red, edge: left }
      - { colour: violet, edge: top }

  - number: 31
    kind: person
    title: Daubeny, on the glacier journey
    text: >
      “Twelfth of May, four nights. Self minding the tent, those two on the ice. Thick as thieves going up. Chess. Third
      night, heard Rabenau talking, low, hour or more. Something about the war. Not a word from Hoekstra. Not a word
      next day either.


      “Got home. Hoekstra went into the surgery, shut the door, stayed there till morning. Came out ten years older.


      “Asked Rabenau. Said he had told the doctor something, and now the doctor could finish him with one signal. Didn't
      press. Wish I had. Put that in your report, by all means. Near the top.”


      It is the longest speech that I have had from him, and he sits for a while afterwards.
    symbols: [page]

  - number: 32
    kind: place
    title: The Commander's cabin
    text: >
      Six feet by seven, with its own door to the outside. He is at the barometer, and I am supposed to be checking his
      thermometer.


      A bunk with four pillows, stacked upright. A photograph of a survey launch, with a young man in the bows swinging
      a line. A letter from a bank, which I did not read, about a mortgage. Sea boots, stuffed with newspaper.


      The Regulations lie on the desk, and open by themselves at Article 9: “The Medical Officer may, upon examination,
      relieve any member of his duties, without regard to rank.” Article 10 is about dogs.


      The thermometer is half a degree high.
    symbols: [page]

  - number: 33
    kind: place
    title: The mess
    text: >
      One table, officers at the stove end. I sat where he sat, and went over Wednesday's supper.


      He told Nortje to get his hair cut and Lagesse to choose one. He asked the Commander whether the usual time would
      suit, and the Commander, who was looking at the cruet, said that he did not follow. He returned a book to Seshadri
      without a word, and gave Mulqueen a long look through the hatch.


      At the door he stopped by Rabenau's chair. “You and I must finish our conversation,” he said. “I have left it too
      long.”
    symbols: [page]

  - number: 34
    kind: place
    title: The wind drops
    text: >
      Saturday 20 July. Wind nil at dawn, for the first time in forty-eight hours. The silence woke everybody.


      So far I have had only what people chose to tell me, and what they left lying about. Now there is the ground. The
      east path can be walked, and the tarpaulin can come up. Seshadri has gone off to the darkroom, and the basin by
      the galley pipe has thawed.


      All hands are digging out. The Commander took a shovel, to set an example, and after a dozen strokes sat down in
      the snow. He has asked to see me, on two matters.
    leads: [35, 36, 37, 38, 39, 40, 41, 42, 47]
    symbols: [bootprint]

  - number: 35
    kind: place
    title: Under the tarpaulin
    text: >
      Cut a clean face through the place where he lay. The night is all there, in order, like a cake: glaze, hail, soft
      snow, drift.


      The hollow of his body is in the soft snow, near the top. I cut a column from under him and another from close by,
      and melted both. Three quarters of the snowfall was on the ground before he was. The broken lantern glass lies at
      the same level.


      The hollow is lined with ice, like a jelly mould. He was warm when he was put in it.


      Also at that level, two grooves, twenty inches apart, coming in from the east path.
    symbols: [bootprint]
    strips:
      - { colour: green, edge: right }
      - { colour: green, edge: bottom }

  - number: 36
    kind: object
    title: The sky film
    text: >
      One frame a minute, with the whole horizon round the rim. The rim was frosted until one o'clock, when Seshadri
      wiped it, so I have an hour.


      At 1.04 a figure leaves the balloon shed holding its arm, goes to the surgery, and returns with a bag. It is alone
      both ways. Behind the shed the ground is bare, to the last frame.


      Far down the east path, one small pane is lit. Something crosses it, stops, and crosses back, all through the
      hour. At two, when the cloud comes, it is still pacing. I can account at that time for everybody who would be out
      of bed, but one.


      “He must have been very cold,” says Seshadri.
    leads: [43]
    symbols: [bootprint]

  - number: 37
    kind: place
    title: The potato store
    text: >
      Dug into the bank and roofed with boards and turf, with one small pane in the gable. No lock. Two doors, one after
      the other, then six steps down. An electric heater, the only one that the Commander spared, switches itself on and
      off to hold three degrees.


      Thirty sacks, bedded in peat. A floor of three-inch slats, very clean at the foot of the steps and nowhere else.
      In the corner, where it would be hidden by the door as it opened, somebody has made himself a seat.


      There is a thermograph on the shelf. I change its chart on Mondays, and had not thought of it as a witness.
    leads: [44, 45, 48]
    symbols: [bootprint]

  - number: 38
    kind: place
    title: The sealers' hut
    text: >
      Stone, 1880 or so, and supposed to be empty. The door was sealed all round with Wednesday's glaze, and I had to
      kick it. There is no other way in.


      Earth floor. A stack of peat. A hearth, and on it a milk churn, from which six feet of the station's copper pipe
      go down in a spiral to a jam jar. Eleven bottles, full; a great many more, not. Peelings, frozen into a heap as
      high as my waist.


      I tried a drop on the hearth and it burned blue. The thermometer in the lid is one of mine, and was last signed
      for by Nortje.
    symbols: [bootprint]
    strips:
      - { colour: orange, edge: right }

  - number: 39
    kind: place
    title: The tide hut
    text: >
      An iron grating over a well, and ten degrees of frost. There is blood on the grating, with scales in it. Crowie is
      fishing, and with his back to me will say what the doctor had been chasing people about.


      “Mine was the harmonium key. He lock it, account of my hymns. Mr Lagesse, he write to all three Wednesday, and all
      three took it well. Mr Seshadri drop a decimal in June and own up himself. The boy's mother is marrying again. Mr
      Treloar was due a haircut.”


      Nothing worse?


      “There was one thing. He ask me, Monday, what a sack ought to weigh.”
    symbols: [bootprint]

  - number: 40
    kind: place
    title: The boat shed
    text: >
      Open at one end, with a shingle floor. The boat has not moved since April.


      The hand sledge is kept here. Its runners are twenty inches apart, and soft snow is packed in the frame, though
      none falls where it stands. On one crossbar are some grey hairs, and blood, which was wet enough to run down and
      hang in a drop.


      A load has been tied on and slid out, leaving the cord: a row of loops a hand apart, each hitched through the
      last, and a slip knot at the end. I show Crowie, who is offended. No seaman tied that, he says. That is for
      something you expect to shrink.
    symbols: [bootprint]
    strips:
      - { colour: green, edge: top }
      - { colour: orange, edge: bottom }

  - number: 41
    kind: person
    title: Daubeny, on the stores
    text: >
      “Had a signal Monday. Ship's cracked her stern frame. Relief put back, 15 October to 13 January. Spent Wednesday
      night begging for another. None to be had. Kept it dark, for morale. Gather the whole hut knew by Tuesday, bar
      you.


      “Food ample, on paper. Still, ninety days more. Gave out that Hoekstra would open and count everything, Thursday
      morning. Every case, every sack. Never got done, of course.


      “Told me he'd had a look already, and didn't care for it. Asked who. Said he thought the fellow would come and
      tidy up beforehand, and that would settle it.


      “Man who makes away with food on a winter station, you know. Prison. If the others let him get there.”
    leads: [46]
    symbols: [bootprint]

  - number: 42
    kind: object
    title: The basin
    text: >
      The lining of the hood, thawed. I poured off the water through a filter paper.


      Blood spilt in a frost stays where it lands, in beads. This had soaked through three layers and spread to the
      shoulder seam. He bled somewhere that was not freezing.


      On the paper, a teaspoonful of brown crumbs and fibres, from the outside of the cloth. Dried, they smoulder, and
      smell of home. Peat. There is none in the living hut, which burns coal, or anywhere else inside the ropes. No
      soda, no shingle, no fish scales.
    symbols: [bootprint]
    strips:
      - { colour: brown, edge: top }

  - number: 43
    kind: person
    title: Rabenau, without his anorak
    text: >
      The right forearm is laid open for five inches, and has been stitched left-handed.


      “I correct my statement under three heads. First, the pot blew off its lid, because I had charged it carelessly. I
      called for the doctor. One does. Second, I went to the surgery. It was dark and he was not there, so I stole the
      bag. Third, I washed the floor, since a man who is careless with hydrogen is sent home, and they would look at my
      papers. In the morning he is lying behind my wall.”


      I ask why he ever told the doctor about the war.


      “He was kind to me. It became insupportable.”
    symbols: [bootprint]

  - number: 44
    kind: object
    title: The thermograph
    text: >
      A weekly drum, and the clock is right. I can read it through the glass.


      Three degrees, as level as a shelf, from Monday until the small hours of Thursday. At 3.15 the pen drops to minus
      five. At 3.25 it starts back, and by half past four it is level again, and has been since.


      My own coming in has not moved it. To get that drop, both doors must be propped open together for ten minutes, and
      nobody does that who has a hand free to shut them.


      It is the only event of the week.
    symbols: [bootprint]
    strips:
      - { colour: green, edge: left }
      - { colour: brown, edge: bottom }

  - number: 45
    kind: object
    title: The back row of sacks
    text: >
      The stores book says thirty sacks, and there are thirty sacks. It does not say of what.


      The front sixteen are potatoes, sewn up by the merchant. The fourteen behind are peat and beach stones, with one
      layer of potatoes on top. That is three months' supply for ten people. Each has been closed again with a row of
      loops, one hitched through another, and a slip knot.


      On each of the fourteen is a small neat cross, in blue pencil. The crosses are on the side towards the wall, where
      the owner would not see them.
    leads: [46]
    symbols: [bootprint]
    strips:
      - { colour: orange, edge: left }
      - { colour: orange, edge: top }

  - number: 46
    kind: person
    title: Mulqueen, on the stores
    text: >
      Is rolling a flank of seal for Sunday, and does not need to look at the string. He has given me tea.


      “And how would I know what's in the store, Miss, with my knees, and the boy fetching every sack since Easter? And
      hasn't he the whole night to himself out there, the creature, and nobody to see where he goes? And Wednesday, is
      it? Doesn't the batch go in at three and come out at half past, and wouldn't five minutes over turn it to coal?
      And did you ever know me stir from that oven?”


      I say that I never did. He draws the end up snug, and cuts me some cake.
    symbols: [bootprint]

  - number: 47
    kind: person
    title: Daubeny, out of breath
    text: >
      His chest is whistling, on two notes. I have heard it before, and logged it as a bird.


      “One lung. Papers say two. Hoekstra knew. Condition was, he tested me. Wednesdays at nine, behind the balloon
      shed, where the men wouldn't hear. Up and down off a drum, then the stethoscope. Sat on a signal about it four days, in
      a funk. Needn't have. Passed me. Left him at twenty past, perfectly well.


      “Then he's found on the very spot. Lied. Pushed Rabenau at you. Not proud.”


      Did the doctor say where he was going?


      “East path, later on. Often did. Said somebody ought to keep an eye on things down there.”
    symbols: [bootprint]

  - number: 48
    kind: object
    title: The seat in the corner
    text: >
      An upturned box, with a blanket on it marked SURGERY. The peat round it is trodden flat. From here one has the
      steps and the back row of sacks in view, and would not be noticed until it was too late to go away again.


      Under the box is a flat bottle, corked and empty, that smells of paraffin. He labelled everything. “For the
      lantern. Two and a half ounces. Filled 17 July.”


      So much for the Commander's padlock. The doctor did not mean to be left in the dark, and I must do my sum again.
    symbols: [bootprint]
    strips:
      - { colour: amber, edge: top }

  - number: 49
    kind: place
    title: Monday
    text: >
      22 July. Overcast, minus 6. The Commander has watched Sunday's joint being untied, and has confined Mulqueen to
      the galley, where he was anyway. Mulqueen has not asked a question since.


      I have only to write it up. But Monday is the day for looking over the rolls, and the Committee has a load recorder, in a
      locked case, that takes down every use of the current. And the doctor has had a stove beside him since Saturday,
      so that he can be got into his coffin.


      Also, in the galley ash, half a score sheet headed Wed., with four initials. Two of the four might talk. Whichever
      I ask, the other will be warned.
    leads: [50, 51, 53, 54]

  - number: 50
    kind: object
    title: The body, thawed
    text: >
      Crowie and I undressed him.


      The back is stained purple from neck to calf, except where it is crossed by straight white bars, each three inches
      wide. They are as sharp as if ruled. Pressing does not shift them. I drew them to scale and had Lagesse send the
      particulars to the police surgeon at Cape Town.


      The fronts of both thighs are covered with pinpricks, hundreds, in orderly rows, the oldest of them years old.


      Next to the skin, on a tape round his neck, an oilskin packet. Whoever killed him did not look there.
    draws: [55]
    leads: [56]
    strips:
      - { colour: black, edge: right }

  - number: 51
    kind: object
    title: The roll from the load recorder
    text: >
      Ten weeks long. The potato heater shows as a row of teeth, one every ten minutes.


      On Wednesday the teeth are regular all evening. At 10.30 they stop. There is not another until 3.15, when the
      heater comes on and stays on for over an hour. Yet the store stayed warm.


      I unrolled the rest down the length of the mess. On all the other nights since the middle of May, one tooth is
      missing, at 10.30. That includes last night, and Saturday. It includes Thursday and Friday, when it was blowing
      force 10, and a man would have had to crawl.


      The transmitter is on it too, as a black band, with a gap.
    leads: [52, 57]
    strips:
      - { colour: yellow, edge: bottom }

  - number: 52
    kind: person
    title: Lagesse, on the gap in the band
    text: >
      The roll has the transmitter switched off from 10.15 to 10.55. I ask how that is contact without a break.


      “But to listen is also contact, mademoiselle! It is the bulletin for the whalers. Every night the same. Cape Town
      sends, I shut down, I copy. Forty minutes of figures, I cannot lift my head.” He shows me Wednesday's, and Cape
      Town confirms every group.


      And the Commander, meanwhile?


      “He goes out of the room. He says, to stretch the legs. He is back for the restart, and I have my whistle again.”


      The Commander says that he stood in the passage. Nobody saw him there.
    strips:
      - { colour: silver, edge: left }

  - number: 53
    kind: person
    title: Crowie, on the score sheet
    text: >
      He looks at it for a long time.


      “I told you bunk, Miss. That was false witness. It was brag, for matches, in the galley loft, with a bottle. Me,
      Mr Rabenau, the boy, and Cook.”


      From when?


      “Half past nine, till the boy's watch at twelve. We pull the ladder up after us, for fear of the Commander. Nobody
      go down. Cook was winning; you couldn't have got him down with a boathook.”


      He takes the matches out of his Bible and lays them on the bench. “Be sure your sin will find you out. I lost four
      hundred.”
    removes: [54]

  - number: 54
    kind: person
    title: Nortje, on the score sheet
    text: >
      “I wasn't asleep, Miss? None of us were? It's cards, every Wednesday, up in the galley loft, with some of Cook's
      stuff that he makes? Me and Cook and Mr Crowie and Mr Rabenau?”


      From when?


      “Half past nine, right up to my watch at twelve? And nobody went down, not even for you-know-what, because we pull
      the ladder up so the Commander won't see, and I was sitting on it?”


      He asks whether it will have to go in the log. I say that it is not weather.


      “Thank you, Miss,” he says. It is the first statement that I have had from him.
    removes: [53]

  - number: 55
    kind: object
    title: The police surgeon's reply
    text: >
      By return. He is evidently a man who pays for his own telegrams.


      SUCH A BLOW KILLS IN A MINUTE. STAIN IS BLOOD SETTLING AFTER DEATH. WHITE BARS ARE WHERE HE PRESSED ON WHAT HE LAY
      ON. IF SHIFTED EARLY THEY BLUR. YOURS DID NOT. HE LAY DEAD ON THOSE BARS UNFROZEN AND UNMOVED FOUR HOURS AT LEAST.
      WILL SWEAR TO FOUR. A MAN SO DRESSED STAYS WARM AND HIS WOUND WET FOR SIX. PRICKS ARE NOT POISON OR VICE. LOOK FOR
      SOMETHING HE TOOK DAILY. WHO PASSED THIS MAN FIT.


      I have replied that he did.
    strips:
      - { colour: black, edge: left }

  - number: 56
    kind: object
    title: The oilskin packet
    text: >
      A pocket book, with dates and no names. I have borrowed the station's field book to lay beside it. Also the second
      page of a letter:


      “to report myself. I passed myself fit, to show that it could be done, and having done so could not refuse certain
      others. One of them shares my arrangements. He has my word that nobody shall learn his name from me, and has never
      doubted it. But he can divide as well as I can, and since Monday he does not meet my eye. I shall tell him
      tomorrow what I have decided.


      “Rabenau's war is over; I have been too occupied to say so. As to the potatoes, there is plenty of rice.”
    opens: [D, E]
    strips:
      - { colour: pink, edge: right }

  - number: 57
    kind: place
    title: A trial with a lantern
    text: >
      Lit a lantern, stood it on the floor among the potatoes, shut both doors and sat outside in the snow for two
      hours.


      The heater did not come on once. One flame is enough to keep the place at three degrees, with or without a man
      beside it. Took the lantern out, and the heater began again within ten minutes.


      While I waited it got dark, and somebody began to pace up and down inside. I was some time in going to look. There
      is a flap of sacking over the ventilator, beside the pane. The warm air from the flame lifts it, and lets it fall.
    strips:
      - { colour: yellow, edge: top }

  - number: 58
    kind: object
    title: The third roof board
    text: >
      Only one hut has roof boards that never freeze. The third is over the box with the blanket, and swings on a nail.
      Behind it, a tin, a syringe, and rows of glass ampoules in cotton wool.


      The leaflet: “Insulin, slow-acting. One ampoule daily. Keep cool. Ruined by frost. The diabetic patient may lead a
      full and active life, but must understand that the dose cannot be reduced or missed. Without it he will die within
      weeks.”


      I counted twice: 176. There is no dust on the tin.


      I put everything back as it was. I thought about that for some time, but I put it back.
    strips:
      - { colour: pink, edge: left }

  - number: 59
    kind: object
    title: Lagesse's drawer
    text: >
      It is under the spare valves, and sticks.


      Carbons of sixty-three private signals, to three young women in Port Louis. The wording is the same to each, and
      includes a date in the spring. All have been sent at the Committee's expense, entered as weather. At ninepence a
      word it comes to rather more than he is paid.


      On top is a leaf from a prescription pad, in blue pencil. “This must stop. Either you tell them by Thursday or I
      shall. S.H.” It has been torn across, and then mended with stamp paper.
    symbols: [page]

  - number: 60
    kind: object
    title: The memorandum on the spike
    text: >
      He made one every morning, and took us in alphabetical order. Wednesday's:


      “C., the key. D., 9. G., chilblains. L., last warning. M., ask him straight. N., the letter from his mother: has
      he a right to know? R., finish it. S., the June figures. T., tomorrow will do.”


      Only I am crossed off.


      I had thought of him as a restful man. It appears that he had something in hand for every one of us, like an aunt
      before Christmas, and that most of us would have preferred not to receive it.
    symbols: [page]

connections:
  - cards: [6, 13]
    conclusion: Twelve ounces less seven. If that was all it had, his lantern burned five hours, and I saw it lit at eight.
  - cards: [6, 48]
    conclusion: Twelve ounces, and two and a half, less seven. It burned for seven hours and a half, from eight.
  - cards: [40, 45]
    conclusion: One pair of hands closed the fourteen sacks and tied the load on the sledge.
  - cards: [11, 52]
    conclusion: >
      Cape Town can vouch only for what it heard. For forty minutes of every night it hears nothing, and an alibi that
      hangs on the transmitter is no alibi.
  - cards: [5, 27]
    conclusion: A plain ring, round inside, without notch or tooth. Two of the nine tools would print it, and seven would not.
  - cards: [4, 15]
    conclusion: >
      The four tools under unbroken ice have not left the rack since the sleet. The other five were all taken down after
      eight on Wednesday, whatever was done with them before.
  - cards: [9, 23]
    conclusion: The bag went from the surgery to the balloon shed some time after supper, and somebody bloody hid it there.
  - cards: [25, 30]
    conclusion: Rabenau's papers are false, and the doctor's name is at the foot of them.
  - cards: [26, 30]
    conclusion: The same day. Rabenau forecast the weather for the raid that killed the doctor's family.
  - cards: [35, 44]
    conclusion: >
      Three quarters of the snowfall is half past three. The doors were shut again at 3.25, five minutes' haul away. The
      snow and the pen have recorded two ends of one journey.
  - cards: [35, 40]
    conclusion: The grooves are the hand sledge's. He came to the balloon shed on it, from somewhere on the east path.
  - cards: [42, 44]
    conclusion: He bled somewhere above freezing, and here is one place that was, until a quarter past three.
  - cards: [38, 45]
    conclusion: Fourteen sacks of the winter's food have gone through the churn, and the doctor knew which fourteen.
  - cards: [50, 55]
    conclusion: The bars were not made by snow or by a sledge. Whoever moved him was moving a man four hours dead, or more.
  - cards: [51, 57]
    conclusion: >
      While the teeth are missing there is a flame in the store, and while they are regular there is none. Neither the
      roll nor the pacing says that anybody was alive beside it.
  - cards: [56, 58]
    conclusion: 180 on Wednesday night, and 176 on Monday. Four nights, four ampoules, and the doctor has had none of them.

solution: >
  Dr Hoekstra was a diabetic, and had passed himself fit. The false papers in his letter were his own. Having signed
  those he could not refuse a commander with one lung, or a good mechanic with his own complaint. They landed with
  insulin for twenty months. In May, while he was on the glacier, the surgery stove was let out and most of it froze.
  That was what he found when he shut the door, and we put it down to Rabenau.


  What was left went behind a board in the potato store. The seat in the corner was not for catching thieves. He and
  Treloar met there every night at half past ten, when the transmitter is off and Gert can be left, and he topped up his
  lantern so that the walk should not show in the lamp book. There was just enough to see two men to 15 October. Then
  the ship was put back to 13 January, and there was just enough for one. Treloar reflected that the doctor owned the
  tin.


  He thought about it for two days. On Wednesday at a quarter past ten he let go of the throttle, took the sounding lead
  from the rack, and went down the east path in the hail. The doctor had just seen to his lantern, and had his back to
  the steps. Treloar laid him at the foot of them, to be found as a fall, and left the lantern burning because a man who
  falls does not blow it out. He took his dose, hung up the lead, and was back for five to eleven. Cape Town gave him
  full marks.


  The lantern did the rest. It kept the heater off, paced for the camera, and timed to the minute its own breaking. At
  nine the Commander had been a petrel. At one, Rabenau's pot blew up and he shouted for a dead man. At ten past three
  Mulqueen came to see to his sacks, fell over the body, and was logged as two sea elephants. He saw who would hang for
  it, trussed it on the sledge, left it at the door of a man he never liked, scrubbed the floor, and burned the bread.
  Nobody was more surprised on Thursday than Treloar, who then had to crawl to the store two nights running through the
  gale.


  I went to the engine hut on Monday evening. He stopped Gert, so that we could hear, and did not dispute the figures.
  Then I showed him the last line of the pocket book. I, nil. The doctor had done the same division, and had begun that
  night to go without. He had meant to say so, and had thought that tomorrow would do.


  Treloar read it twice and asked if it could be a mistake. I said that I had not found one anywhere else.


  He ran the engines until January, there being nobody else who could. The Commander kept the tin and gave him one each
  night. The ship came on the 13th, and there were none over.


  Wind west, force 4. Snow lying.
