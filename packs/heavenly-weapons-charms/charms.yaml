defaults:
  type: heavenlyCharm
entries:
  first-melee-excellency:
    name: First Melee Excellency
    img: portraits/sword-brandish.svg
    system:
      {
        cost: 1,
        effect: dice,
        amount: 7,
        description: "Essence guides the arm: buy dice before the attack is rolled. Set the amount to Dexterity + Melee. *Its numbers are unofficial.*",
      }
  second-melee-excellency:
    name: Second Melee Excellency
    img: portraits/sparkling-sabre.svg
    system:
      cost: 2
      effect: successes
      amount: 3
      description: The stroke is made true after it is swung. Buy successes once you have seen the dice. Set the amount to half of Dexterity + Melee. *That limit is unofficial.*
  hungry-tiger-technique:
    name: Hungry Tiger Technique
    img: portraits/tiger-head.svg
    system:
      cost: 1
      effect: double
      description: A cut that gets through goes on biting. Whatever beats the DV counts twice towards damage.
  dipping-swallow-defense:
    name: Dipping Swallow Defense
    img: portraits/swallow.svg
    system:
      cost: 2
      effect: poise
      amount: 10
      description: However spent or bloodied, the blade is back in time. One attack meets your DV with nothing off it for wounds. *Its cost and effect are unofficial.*
  bulwark-stance:
    name: Bulwark Stance
    img: portraits/shield-reflect.svg
    system:
      cost: 5
      duration: action
      effect: steady
      amount: 4
      description: A hundred spears are met as if they came one at a time. Your DV does not fall under one Spreading attack. *Its cost and effect are unofficial.*
  fivefold-bulwark-stance:
    name: Fivefold Bulwark Stance
    img: portraits/surrounded-shield.svg
    system:
      cost: 5
      duration: scene
      effect: steady
      amount: 2
      description: The guard faces every way at once, and holds until your next action. Under a Spreading attack your DV falls half as fast. *Its cost and effect are unofficial.*
  heavenly-guardian-defense:
    name: Heavenly Guardian Defense
    img: portraits/angel-wings.svg
    system:
      cost: 4
      effect: perfect
      amount: 20
      description: One blow, whatever it is, does not land. An army throws many, and each must be paid for. *Its cost and effect are unofficial.*
  first-war-excellency:
    name: First War Excellency
    img: portraits/rally-the-troops.svg
    system:
      cost: 1
      effect: dice
      amount: 8
      description: Every order is the right one. Buy dice before your Unit's attack is rolled. Set the amount to Wits + War. *Its numbers are unofficial.*
  banner-that-does-not-dip:
    name: Banner That Does Not Dip
    img: portraits/knight-banner.svg
    system:
      cost: 4
      duration: scene
      effect: dv
      amount: 1
      description: While the troops can see it, the line holds a little better. *Invented for this system.*
  hammer-follows-anvil:
    name: Hammer Follows Anvil
    img: portraits/anvil-impact.svg
    system:
      cost: 3
      effect: damage
      amount: 4
      description: The reserve arrives just as the enemy has turned its back. *Invented for this system.*
  close-the-ranks:
    name: Close the Ranks
    img: portraits/shield-bash.svg
    system:
      cost: 2
      effect: soak
      amount: 3
      description: Each gap is filled before the fallen have reached the ground. *Invented for this system.*
