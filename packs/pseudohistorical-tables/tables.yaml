entries:
  injury:
    name: Injury
    img: portraits/bleeding-wound.svg
    description: For someone who is hurt and stays standing.
    formula: 1d12
    results:
      - range: [1, 2]
        name: Battered and Bruised
        description: >-
          It counts as an Injury until you have slept.
          <button type="button" class="ktb-pseudo-apply" data-table="injury" data-row="1">Apply to the selected fighter</button>
      - range: [3, 3]
        name: Concussed
        description: >-
          You act last.
          <button type="button" class="ktb-pseudo-apply" data-table="injury" data-row="3">Apply to the selected fighter</button>
      - range: [4, 4]
        name: Battered, with a Damaged Weapon
        description: >-
          −1 to combat rolls with it. A second time destroys it.
          <button type="button" class="ktb-pseudo-apply" data-table="injury" data-row="4">Apply to the selected fighter</button>
      - range: [5, 5]
        name: Battered, with Damaged Armour
        description: >-
          It is one class weaker. A second time destroys it.
          <button type="button" class="ktb-pseudo-apply" data-table="injury" data-row="5">Apply to the selected fighter</button>
      - range: [6, 6]
        name: Injured Arm or Hand
        description: >-
          −2 to combat rolls that use that hand.
          <button type="button" class="ktb-pseudo-apply" data-table="injury" data-row="6">Apply to the selected fighter</button>
      - range: [7, 7]
        name: Injured Leg
        description: >-
          −2 to combat rolls, and you move slowly.
          <button type="button" class="ktb-pseudo-apply" data-table="injury" data-row="7">Apply to the selected fighter</button>
      - range: [8, 8]
        name: Cracked Ribs
        description: >-
          Injury checks are at +2.
          <button type="button" class="ktb-pseudo-apply" data-table="injury" data-row="8">Apply to the selected fighter</button>
      - range: [9, 9]
        name: Bleeding Out
        description: >-
          Each round, save or take another injury, until it is bandaged.
          <button type="button" class="ktb-pseudo-apply" data-table="injury" data-row="9">Apply to the selected fighter</button>
      - range: [10, 10]
        name: Badass Scar
        description: >-
          Live, and it will be worth showing.
          <button type="button" class="ktb-pseudo-apply" data-table="injury" data-row="10">Apply to the selected fighter</button>
      - range: [11, 12]
        name: Flesh Wound
        description: >-
          Roll on the Go Down table, and stay on your feet.
          <button type="button" class="ktb-pseudo-apply" data-table="injury" data-row="11">Apply to the selected fighter</button>
  go-down:
    name: Go Down
    img: portraits/broken-bone.svg
    description: For someone who goes Down and lives.
    formula: 1d12
    results:
      - range: [1, 1]
        name: Lost Fingers
        description: >-
          A d5 says how many, all from one hand.
          <button type="button" class="ktb-pseudo-apply" data-table="goDown" data-row="1">Apply to the selected fighter</button>
      - range: [2, 2]
        name: Maimed Arm or Hand
        description: >-
          A lasting injury: set its modifier on the sheet.
          <button type="button" class="ktb-pseudo-apply" data-table="goDown" data-row="2">Apply to the selected fighter</button>
      - range: [3, 3]
        name: Maimed Leg
        description: >-
          A lasting injury: set its modifier on the sheet.
          <button type="button" class="ktb-pseudo-apply" data-table="goDown" data-row="3">Apply to the selected fighter</button>
      - range: [4, 4]
        name: Heavy Bleeding
        description: >-
          Save each round, as when Bleeding Out, until it is bandaged.
          <button type="button" class="ktb-pseudo-apply" data-table="goDown" data-row="4">Apply to the selected fighter</button>
      - range: [5, 5]
        name: Broken Arm
        description: >-
          A lasting injury: set its modifier on the sheet.
          <button type="button" class="ktb-pseudo-apply" data-table="goDown" data-row="5">Apply to the selected fighter</button>
      - range: [6, 6]
        name: Broken Leg
        description: >-
          A lasting injury: set its modifier on the sheet.
          <button type="button" class="ktb-pseudo-apply" data-table="goDown" data-row="6">Apply to the selected fighter</button>
      - range: [7, 7]
        name: Destroyed Arm or Hand
        description: >-
          A lasting injury: set its modifier on the sheet.
          <button type="button" class="ktb-pseudo-apply" data-table="goDown" data-row="7">Apply to the selected fighter</button>
      - range: [8, 8]
        name: Destroyed Leg
        description: >-
          A lasting injury: set its modifier on the sheet.
          <button type="button" class="ktb-pseudo-apply" data-table="goDown" data-row="8">Apply to the selected fighter</button>
      - range: [9, 9]
        name: Broken Ribs
        description: >-
          A lasting injury: set its modifier on the sheet.
          <button type="button" class="ktb-pseudo-apply" data-table="goDown" data-row="9">Apply to the selected fighter</button>
      - range: [10, 10]
        name: Lost Eye
        description: >-
          A lasting injury: set its modifier on the sheet.
          <button type="button" class="ktb-pseudo-apply" data-table="goDown" data-row="10">Apply to the selected fighter</button>
      - range: [11, 11]
        name: Cracked Skull
        description: >-
          A lasting injury: set its modifier on the sheet.
          <button type="button" class="ktb-pseudo-apply" data-table="goDown" data-row="11">Apply to the selected fighter</button>
      - range: [12, 12]
        name: Really Badass Scar
        description: >-
          It will be, if it heals clean.
          <button type="button" class="ktb-pseudo-apply" data-table="goDown" data-row="12">Apply to the selected fighter</button>
