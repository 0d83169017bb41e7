entries:
  rules:
    name: Bhakashal Combat
    pages:
      round:
        name: The Round
        text: |
          These rules are from _Building Bhakashal: Crunchy Combat_, at dwelleroftheforbiddencity.blogspot.com. Make a
          Combat timed by **Bhakashal Segments**, add the fighters' tokens, and press Begin in the tracker.

          **Surprise** gives each of the other side one free action.

          **Declare** an action and roll a d6. Add the weapon's speed or the spell's casting time: that is the segment,
          of ten, in which you act. Equal scores are simultaneous, and a score over 10 comes in the next round. You may
          **hold** your action for a later segment, or **change** it before it comes.

          **Move** your rate in feet in each other segment: twice that if you run, and half in woods. Leaving melee gives
          your foe a free attack. An attack whose target is out of reach is lost.

          **A charge** needs no die. It is +2 to hit and to be hit. The longer weapon strikes first, and a spell or
          missile does if it takes less time than the charge.
      attacks:
        name: Attacks, Luck and Spells
        text: |
          Roll a d20. Add the weapon's bonus, the situation, the weapon's adjustment against armour and the target's AC.

          | Total | Result |
          | --- | --- |
          | 14 or less | Miss |
          | 15–19 | Half damage, rounded up |
          | 20–24 | Hit |
          | 25 or more | Critical: a hit, and an effect that you pick or invent |

          **Luck.** After seeing a roll, spend HP point for point on an attack, its damage, a save, your initiative die
          or your AC. You cannot spend your last HP.

          **Exhaustion.** Below half HP you turn up a Jack, and each later blow turns the Queen, King and Ace. Each card
          is −1 on attacks and saves, until you heal to half. At 0 HP you are down.

          **A spell** is cast on a d100 no higher than your chance, and spoiled by damage earlier in the round.
      ambush:
        name: The Ambush of Mharal
        text: |
          A fight to learn on. One player takes @UUID[bhakashal-fighters/mharal] and another
          @UUID[bhakashal-fighters/julki], on a road through woods at dusk.

          @UUID[bhakashal-fighters/borgam] and @UUID[bhakashal-fighters/cuthross] hide behind them, one on each side.
          @UUID[bhakashal-fighters/toru] and @UUID[bhakashal-fighters/layam] wait ahead, ready to charge. The party is
          surprised 3 times in 6, and the foes never. The trees give 75% cover.
