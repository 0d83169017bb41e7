defaults:
  type: armor
  system: { ours: true }
entries:
  leather-jacket:
    name: Leather Jacket
    img: portraits/leather-vest.svg
    system:
      price: 10
      weight: 2
      soak: { torso: 1 }
      description: Thick hide with a gang's name across the back. It is good for one stab.
  padded-coat:
    name: Padded Coat
    img: portraits/moncler-jacket.svg
    system:
      price: 20
      weight: 3
      soak: { torso: 1, rightArm: 1, leftArm: 1 }
      description: Forty layers of quilted cloth, which pass for winter clothes.
  ballistic-vest:
    name: Ballistic Vest
    img: portraits/kevlar-vest.svg
    system:
      price: 60
      weight: 6
      soak: { torso: 2 }
      description: Two ceramic plates. Anyone who notices them will go for your arms.
  crash-helmet:
    name: Crash Helmet
    img: portraits/full-motorcycle-helmet.svg
    system:
      price: 12
      weight: 1.5
      soak: { head: 1 }
      description: It wastes one Critical Strike, and hides your face from the cameras.
  bracers:
    name: Iron Bracers
    img: portraits/bracers.svg
    system:
      price: 12
      weight: 2
      soak: { rightArm: 1, leftArm: 1 }
      description: Rings from wrist to elbow, for those who meet swords with their forearms.
  greaves:
    name: Scrap Greaves
    img: portraits/greaves.svg
    system:
      price: 8
      weight: 3
      soak: { rightLeg: 1, leftLeg: 1 }
      description: Drainpipe, split and wired on. They rattle, but you keep your knees.
  riot-gear:
    name: Riot Gear
    img: portraits/riot-shield.svg
    system:
      price: 140
      weight: 12
      soak: { head: 1, torso: 2, leftArm: 2 }
      description: Visor, vest and a scratched shield. The baton arm and the legs are bare.
  lamellar:
    name: Lacquered Lamellar
    img: portraits/layered-armor.svg
    system:
      price: 220
      weight: 16
      soak: { head: 1, torso: 2, rightArm: 1, leftArm: 1, rightLeg: 1, leftLeg: 1 }
      description: A full harness of red scales, each inscribed with the name of someone who wore it before.
  void-harness:
    name: Void Harness
    img: portraits/astronaut-helmet.svg
    system:
      price: 1200
      weight: 28
      soak: { head: 2, torso: 3, rightArm: 2, leftArm: 2, rightLeg: 2, leftLeg: 2 }
      description: Sealed plate for war in the Heavens. It is easier to throw the wearer off something than to cut them.
