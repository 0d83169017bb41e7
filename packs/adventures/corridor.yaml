entries:
  corridor:
    name: The Corridor
    img: maps/corridor.svg
    caption: Two Wanderers, a hall two metres wide, and everyone who lives on the sixth floor.
    description: |
      A fight for two players over one Sword: twelve mooks in three waves, a gunman and their boss.

      1. Import this adventure, and activate the scene **The Corridor**.
      2. Make each player the Owner of Ninth Rain or Brother Anvil.
      3. Select the six tokens that are not hidden, right-click one, and toggle its combat state.
      4. In the Combat tab, press **Draw a Sword**. For an Anchor, try “The lift arrives”.
      5. In each Cut, press **Goons act** and then **Next Cut**. The hidden waves arrive by themselves.

      The lamps, the pipes and the fire bucket are there for stunts.
    actors:
      swordswoman: { from: wanderers/swordswoman }
      boxer: { from: wanderers/boxer }
      thug: { from: goons/thug, system: { givesUp: dire } }
      tenant: { from: goons/drunk, name: Tenant, system: { givesUp: dire } }
      knife: { from: goons/cutpurse, name: Knife Hand, system: { givesUp: dire } }
      gunman: { from: goons/gunman, name: Gunman }
      boss:
        from: goons/collector
        name: Uncle Nine Keys
        prototypeToken: { actorLink: true }
        system: { biography: "He owns the sixth floor, and everyone on it is behind with the rent." }
    scene:
      size: [16, 8]
      walls:
        - [[8, 3], [1, 3], [1, 5], [11, 5]]
        - [[7, 3], [7, 1], [11, 1], [11, 3]]
        - [[10, 3], [15, 3], [15, 5], [13, 5]]
        - [[10, 5], [10, 7], [15, 7], [15, 5]]
      groups:
        - tokens:
            swordswoman: [[5, 3]]
            boxer: [[5, 4]]
            thug: [[6, 3], [6, 4], [7, 3], [7, 4]]
        - wave: { cut: 2, telegraph: "A door bangs open, and a bolt is drawn back at the end of the hall" }
          tokens:
            tenant: [[8, 2], [9, 2], [8, 1], [9, 1]]
            gunman: [[14, 3]]
        - wave: { cut: 3, telegraph: "Keys jingle, and knives come out" }
          tokens:
            knife: [[11, 5], [12, 5], [11, 6], [12, 6]]
            boss: [[13, 6]]
