entries:
  hit-location:
    name: Hit Location
    img: portraits/human-target.svg
    description: The Part that a random Wound falls on. Roll again if cover hides it.
    formula: 1d6
    results:
      - { range: [1, 1], name: Right Leg, img: portraits/leg.svg, description: Hip to foot. }
      - { range: [2, 2], name: Left Leg, img: portraits/leg.svg, description: Hip to foot. }
      - { range: [3, 3], name: Right Arm, img: portraits/biceps.svg, description: Shoulder to hand. }
      - { range: [4, 4], name: Left Arm, img: portraits/biceps.svg, description: Shoulder to hand. }
      - { range: [5, 5], name: Torso, img: portraits/muscular-torso.svg, description: Collar to groin. }
      - { range: [6, 6], name: Head, img: portraits/headshot.svg, description: The neck too. }
