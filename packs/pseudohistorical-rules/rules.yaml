entries:
  rules:
    name: Pseudo-pseudohistorical Violence
    pages:
      melee:
        name: Melee and Missiles
        text: |
          These rules are from d4hpmagic-user.blogspot.com, and build on Luke Gearing's _Violence_. The numbers here are
          the defaults: the GM can change most of them in the game's settings.

          **In melee** both roll a d12. Add 1 for each step of training, and 1 for the longer reach, or 2 if it is longer
          by 3. In a grapple the shorter weapon has that bonus. A loser with two weapons counts as 1 higher.

          | Gap | Winner | Loser |
          | --- | --- | --- |
          | 0–4 | Injury check | Injury check |
          | 5–6 | Injury check | Down |
          | 7+ | Unhurt | Down |

          **A shot** hits at 16 on a d20, and causes an injury check. Against cover or a tower shield, roll twice and keep
          the lower. Each spends a missile, and reaches as far as its weapon's range.

          **Someone who is Down** is finished off by a melee attack, and makes the Down roll again if a shot hits them.

          **When you are charged**, you may first throw a volley, unless you are surprised. With a ranged weapon in hand,
          you may shoot once or draw a one-handed weapon.
      stunts:
        name: Stunts and Grappling
        text: |
          Give up the harm that you would deal, and you may grapple or try a stunt.

          **A grapple** needs a dagger or a free hand. It lasts until the one who is held wins a roll and gives up their
          harm to break free.

          **For a stunt** roll a d6, +1 if your training leads by two steps, and take any effect up to the roll.

          1. **Outmanoeuvre.** You decide where the fight is.
          2. **Parry.** A 3-in-6 chance to escape this roll's harm.
          3. **Aimed shot.** Inflict any row of the @UUID[pseudohistorical-tables/injury] table up to your roll.
          4. **Disarm.** They deal no harm in a roll in which they retrieve their weapon. They may draw a small one instead.
          5. **Opening.** The GM gives you +1 to +3 on your next combat roll.
          6. **Hold at mercy.** If they flee or fight, they first make an injury check at +4.
      injuries:
        name: Injuries
        text: |
          **An injury check** is a d20, and lower is better. At 10 you are Down. Otherwise roll on the
          @UUID[pseudohistorical-tables/injury] table.

          | For | Add |
          | --- | --- |
          | Each Injury that you carry | +2 |
          | Each class of armour | −2 |
          | A shield | −2 |
          | Cracked Ribs | +2 |
          | The weapon | Its injury modifier |

          **When you go Down**, roll a d20, +2 for each Injury. At 10 you are dead. Otherwise roll on the
          @UUID[pseudohistorical-tables/go-down] table.

          **While you bleed**, roll a d20 each round. Below 10 you take another injury, or make the Down roll again if you
          are Down. Tick Bandaged on your sheet to stop it.
