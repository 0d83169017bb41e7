entries:
  rules:
    name: Wheel of Sharp Blades
    pages:
      battle:
        name: The Battle
        text: |
          This is an earlier timing by makapatag. It runs on the main game's Checks and Wounds, from the Combat tab.

          1. **Determine Want.** Each side says what it is fighting for, and perhaps by which Turn.
          2. **Establish the battlefield.** The GM describes it, and then each player adds details.
          3. **Turn The Wheel.** One from each side rolls Agility + Awareness. The most Strikes goes first, and sides that
             tie roll again.
          4. **Go.** Move and Do Something, then name anyone who has not gone, friend or foe.
          5. When everyone has gone, the Turn ends: two seconds. Turn The Wheel again.

          The battle ends when the GM marks a Want achieved, or when the situation has changed for good.

          | In these rules | On the sheet |
          | --- | --- |
          | Body | Physique |
          | Agility | Motorics |
          | Awareness | Wits |
          | Violence | Beast Shrine |
          | Finesse | Hand-Eye Coordination |
          | A martial art | A Sect's Cultivation |
      go:
        name: Your Go
        text: |
          **Speed** is 2 + Agility hexes of 3 m. Spend it before your deed, after it, or both.

          | Ground | Cost |
          | --- | --- |
          | Difficult | +1 for each hex |
          | Higher | +1 for each level. You may stop midway, and finish the climb in a later Turn. |
          | Dangerous | For each hex, a Flesh Wound that ignores Soak |

          **Do Something** that fits in two seconds. If it is contested or in doubt, **Roll The Bones**: a Check.

          To do harm, **Commit Tremendous Violence**: an exchange in melee, or a shot at range. A martial art that fits
          may replace Violence or Finesse. A weapon that takes two hands is Heavy.

          | Weapon | Roll |
          | --- | --- |
          | Light or Heavy Melee | Body + Violence |
          | Light Ranged | Agility + Finesse |
          | Heavy Ranged | Body + Finesse |
      sparks:
        name: Wants and Battlefields
        text: |
          These are ours. Pick, or roll [[/r 1d8]] for each column.

          | d8 | A side wants to | The battlefield has |
          | --- | --- | --- |
          | 1 | Reach the last ferry by Turn 4 | Bamboo scaffolding, three levels high |
          | 2 | Take one of the others alive | A flooded paddy: difficult |
          | 3 | Hold the gate until Turn 5 | A spilled vat of burning oil: dangerous |
          | 4 | Carry off the reliquary | A crowd that will not part: difficult |
          | 5 | Shame the other side before witnesses | Tin roofs, one level up and loud |
          | 6 | Cut the bell rope by Turn 2 | A fallen power line: dangerous |
          | 7 | Get a child out unhurt | A stone Buddha, four levels to the crown |
          | 8 | Leave nobody standing | A rope bridge, one hex wide |
