entries:
  violence:
    name: The Rules of Violence
    pages:
      reference:
        name: One-Page Reference
        text: |
          **Roll** Core + Cultivation in d6, usually Physique + Beast Shrine. Everyone in the exchange rolls once.

          | Die | Strike | Wound | Hold | Move | Also |
          | --- | --- | --- | --- | --- | --- |
          | 4 | **Minor** | Torso | Clothing | 1 m | Shove 1 m; grab, kick or damage a thing; free a Limb |
          | 5 | **Major** | Limb | Limb | 2 m | Disarm; knock down or back 2 m; unbalance; pin; free the Torso |
          | 6 | **Critical** | Head | Torso or Head | 3 m | Throw Physique × 2 m; free the Head |

          A Strike also buys anything in the rows above it, or any deed of its size that the fiction allows.

          **Play the Ranks** in order: Minor, Major, Critical. In each, everyone chooses at once, all choices are
          revealed, anyone may Counter, and what is left lands together. A Strike unspent when its Rank closes is lost.

          | Counter a… | with a Minor | with a Major | with a Critical |
          | --- | --- | --- | --- |
          | **Minor** | Stops it | Stops it; gain a Minor | Stops it; gain a Major |
          | **Major** | | Stops it | Stops it; gain a Minor |
          | **Critical** | | | Stops it |

          **Wounds** are Flesh (Empty Hand), Dire (most weapons) or Mortal. Each Part holds three; after that the
          lightest worsens. One Soak stops one Wound.

          | Part | d6 | Disabled: three Dire or worse | Cleaved: three Mortal |
          | --- | --- | --- | --- |
          | Right, left leg | 1, 2 | Half movement; both, crawl | Lost; Bleeding; an hour to live |
          | Right, left arm | 3, 4 | Drops what it holds | Lost; Bleeding; an hour to live |
          | Torso | 5 | −4 to all Checks | Dead |
          | Head | 6 | Dead (any other full Head Stuns) | Dead |

          **Morale.** After a Disabled Part, or a Dire or Mortal Wound to the Head, give up, or spend 1 Morale and roll
          Spirit + Adamance. You need one Strike for each Wound that you carry.

          **Shooting.** Motorics + Hand-Eye Coordination must beat Wits + Thews and Sinews. It hits a random Part,
          unless called: Torso −1, Limb −3, Head −5.

          | Dice | When |
          | --- | --- |
          | −1 | Off-balance; fighting up steps; drawn into a second exchange |
          | −2 | Stunned; Bleeding; knocked down; senses impaired; in mud or water; up a steep slope; light cover |
          | −3 | Beyond optimal range; fighting from a ladder |
          | −4 | Torso Disabled; heavy cover |

          More: @UUID[rules/violence/checks] · @UUID[rules/violence/exchange] · @UUID[rules/violence/counters] ·
          @UUID[rules/violence/holds] · @UUID[rules/violence/wounds] · @UUID[rules/violence/shooting] ·
          @UUID[rules/violence/hazards] · @UUID[rules/violence/swords]
      checks:
        name: Checks
        text: |
          Add a Core to a Cultivation and roll that many d6. Each 4, 5 or 6 is a **Strike**. The Check succeeds with at
          least as many Strikes as its **Demand**. Roll only when the outcome is in doubt.

          Modifiers add or remove dice, and they stack. With no dice left, roll two and keep the lower. A penalty that
          arrives during an exchange leaves the dice already rolled alone.

          The six Cores are Physique, Motorics, Mind, Wits, Voice and Spirit. A new Wanderer spreads 3, 3, 2, 2, 1 and 1
          over them. Cultivations run from 0 to 5. A Sect's own, such as @UUID[sects/sword-dialectics], may stand in
          for Beast Shrine or Hand-Eye Coordination.

          | To | Roll |
          | --- | --- |
          | Fight hand to hand | [[/check physique beastShrine]] |
          | Shoot | [[/check motorics handEyeCoordination]] |
          | Throw | [[/check physique handEyeCoordination]] |
          | Dodge a shot | [[/check wits thewsAndSinews]] |
          | Break a fall | [[/check motorics thewsAndSinews]] |
          | Keep your nerve | [[/check spirit adamance]] |

          Your Morale is at most Spirit + Stillness. You move Motorics + 2 metres a second.
      exchange:
        name: The Exchange
        text: |
          One KILL THE BUDDHA is about three seconds of melee, not a whole battle. It begins when you go for someone who
          can fight back. Say how, and say why. Someone who cannot resist is simply hurt.

          Everyone in it rolls once. A 4 is a **Minor** Strike, a 5 a **Major** and a 6 a **Critical**. Then play three
          Ranks, Minor first. In each:

          1. **Select.** Everyone secretly spends this Rank's Strikes on Options, or holds them back.
          2. **Reveal.** All choices appear together.
          3. **Flurry.** Anyone may @UUID[rules/violence/counters]{Counter}, or commit a Strike that they held.
          4. **Land.** Whatever was not Countered happens, all at once. Two fighters can kill each other.

          A Strike buys an Option only in its own Rank. Before then it can only Counter, and afterwards it is gone.

          ## Options

          These are examples of what each size of Strike allows. Anything else of the same size is allowed too, if it
          could happen in the world. A higher Strike can buy a lower Option.

          | Strike | The size of the opening | Examples |
          | --- | --- | --- |
          | Minor | A reflex | Wound the Torso. Move 1 m. Shove someone unbraced 1 m. Seize clothing or a loose thing. Kick an object 3 m. Damage an item. |
          | Major | A well-timed manoeuvre | Wound a Limb. Move 2 m. Control or pin a Limb. Disarm. Knock down, or back 2 m. Unbalance. Cut a strap. |
          | Critical | A perfect instant | Wound the Head. Move 3 m. Control the Torso or Head. Throw someone Physique × 2 m. Hit something tiny. |

          One Strike deals one Wound, at the weapon's severity.

          ## Many against one

          All who can reach the same victim share one exchange, and the victim still rolls only once. Fight in a
          doorway.

          ## Interruption

          An outsider who steps in starts a second exchange inside the first, which waits. Anyone drawn in from the
          first rolls again at −1. A third may open inside the second, aimed only at those in the second. There is no
          fourth: later arrivals join the third. Finish the innermost first, then see whether the one outside it still
          makes sense.
      counters:
        name: Counters
        text: |
          Spend a Strike to stop someone else's Option in the open Rank. Yours must be at least as high as the Strike
          that bought it, and you must be able to say how you do it. You may Counter for a friend.

          - A **Counter** of the same rank stops the Option.
          - A **Greater Counter**, one rank higher, also generates a Minor Strike.
          - An **Overwhelming Counter**, a Critical against a Minor, also generates a Major Strike.

          Spend a generated Strike at once on an Option, whichever Rank is open. It cannot be saved, or used to Counter.
          That Option can be Countered in its turn, but the Counter that made it stands.

          ## An example

          A @UUID[goons/thug] has two Minors, and swings both at the Torso of @UUID[wanderers/swordswoman]. She has a
          Minor, which she held, and a Critical. The Minor stops one swing. She could take the other and keep her
          Critical for his Head. Instead she spends it on an Overwhelming Counter, and uses the Major that it generates
          to disarm him. He has nothing left with which to stop her.
      holds:
        name: Reach and Holds
        text: |
          ## Reach

          Empty Hand, a @UUID[weapons/dagger] and a @UUID[weapons/saber] reach 1 m; a @UUID[weapons/spear] reaches 3 m.
          A Wound or a disarm from too far away fails, and its Strike is spent. The shorter weapon must buy moves to get
          in, and those can be Countered like anything else.

          Your own move or hold counts at once for the Options that you declare after it, unless it is Countered. What
          others do to you counts from the next Rank.

          ## Control

          | Part | To take hold | To break free | Empty Hand deals Dire with |
          | --- | --- | --- | --- |
          | Limb | Major | Minor, or Major if pinned | Any Strike |
          | Torso | Critical | Major | A Critical |
          | Head | Critical | Critical | A Critical |

          A held weapon arm cannot use its weapon, and a held Torso cannot move. You cannot take hold while you wield a
          polearm. A hold keeps both of you within 1 m, and lasts beyond the exchange until it is broken or let go.

          ## Guns at close quarters

          If your target can reach you, it is an exchange and not a shot. Each Wound that you fire costs a round, even
          if it is Countered, and reloading costs a Strike. You can always strike with the weapon's butt, or with Empty
          Hand.
      wounds:
        name: Wounds and Morale
        text: |
          A body has six Parts, each with three Health Levels. A Wound fills one. @UUID[tables/hit-location] picks a
          Part at random.

          | Severity | Such as | One heals in |
          | --- | --- | --- |
          | Flesh | Bruises and shallow cuts | A day |
          | Dire | Broken bones and deep cuts | A week |
          | Mortal | Ruin beyond ordinary medicine | Six months, if treated |

          On a full Part, a new Wound worsens the lightest one there by a step, or to its own severity if that is worse.
          So a fourth punch turns three Flesh Wounds into one Dire and two Flesh.

          **Soak** comes from armour and Technicks, Part by Part. A point stops one Wound, the worst first, and is used
          up until it is repaired.

          ## Disabled and Cleaved

          Three Wounds that are Dire or worse **Disable** a Part. Three Mortal Wounds **Cleave** it, for good.

          - A Disabled leg costs half your movement. With both, you crawl.
          - A Disabled arm drops what it holds.
          - A Disabled Torso is −4 to all Checks, and a Cleaved one kills.
          - A Disabled Head kills. Any other full Head leaves you **Stunned**: −2 to all Checks until you clear it.
          - A Cleaved Limb leaves you **Bleeding**: −2 to physical Checks, and death in an hour without care.

          ## Giving up

          Most fights end long before anyone dies. When one of your Parts is Disabled, or your Head takes a Dire or
          Mortal Wound, you give up as the exchange ends, unless you pass a **Morale Check**. It costs 1 Morale. Roll
          Spirit + Adamance against a Demand of the number of Wounds that you carry.
      shooting:
        name: Shots and Blasts
        text: |
          ## SHOOT GOD IN THE HEAD

          Against someone too far off to fight back, spend the ammunition and roll Motorics + Hand-Eye Coordination
          (Physique, to throw). They roll Wits + Thews and Sinews. With more Strikes than they have, you Wound a random
          Part. A tie misses. A miss has a 1 in 6 chance of hitting a bystander closer to them than 1 m.

          | Situation | Dice |
          | --- | --- |
          | Called shot: Torso, Limb, Head | −1, −3, −5 |
          | Beyond optimal range | −3 |
          | Light cover, which hides one Part | −2 |
          | Heavy cover, which hides three Parts | −4 |
          | Full cover, or beyond maximum range | No shot |

          An automatic weapon may fire a **Burst**, which spends its Burst rating in rounds and cannot be called. It
          deals one Wound for each Strike by which you win, up to that rating, each to a random Part.

          ## Surprise Attacks

          Against someone who has no idea where you are, name a Part and roll unopposed. Every Strike is a Wound there.

          ## Blasts

          Everyone caught by a @UUID[weapons/grenade] or the like makes the Check that it names.

          | Where | Success | Failure |
          | --- | --- | --- |
          | At the fringe | Unhurt | A Wound on all six Parts |
          | Inside | A Wound on three Parts of their choice | A Wound on all six Parts |

          Trying to stop a bomb or a ritual is an exchange, in which the one behind it rolls but cannot Counter. If
          they are not stopped, the Blast follows. If they are, it may go off at their feet.
      hazards:
        name: Ground and Hazards
        text: |
          | Situation | Dice |
          | --- | --- |
          | Fighting up steps or a gentle slope | −1 |
          | Fighting up spiral steps or a steep slope | −2 |
          | Fighting up a sheer slope, or from a ladder | −3 |
          | Unstable footing | −1 to −3 |
          | Knee-deep mud or water | −2 |
          | Smoke, darkness or a blindfold | −2 |
          | Knocked down, which also slows you to 2 m a second | −2 |

          ## Knockback

          Whatever you are knocked into loses a point of Durability for each metre that you travelled. If it breaks,
          you carry on through it. If it holds, you take a Flesh Wound; after 3 m or more it is Dire, and may be to the
          Head. It takes a push of 2 m to knock someone down.

          Knocked over an edge, you may catch hold: [[/check motorics thewsAndSinews demand=3]].

          ## Falling

          Take a Dire Wound for each full 5 m. Roll [[/check motorics thewsAndSinews]]: each Strike lowers one Wound by
          a step, from Dire to Flesh or from Flesh to nothing.

          ## Breaking things

          Each Strike on a Check to break something, such as a @UUID[gear/door], takes 1 Durability. A smashing tool,
          such as a @UUID[weapons/crowbar], takes 3.
      swords:
        name: Swords and Cuts
        text: |
          There are no turns and no initiative. When a scene needs a clock, the GM draws a **Sword**: four **Cuts**,
          usually of three seconds each, measured against an anchor such as a closing gate or a burning fuse.

          1. The GM **telegraphs** what the world is about to do.
          2. Everyone declares one significant action.
          3. It all happens at once. Where the order matters, settle it with opposed Checks.
          4. The anchor moves on, and the next Cut begins.

          Shots in one Cut land together when it closes. After the last Cut, the anchor arrives; draw another Sword if
          the scene still needs one.
      ours:
        name: What Is Ours
        text: |
          These pages retell the Violence rules of makapatag's _10,000 Swords Against Heaven_. This system is
          unofficial, and where it differs from the book, the book is right.

          **We invented** every goon, ready Wanderer, armour, Technick and piece of gear, and most weapons and Sect
          Cultivations. Their sheets say so. Change them freely.

          **We chose** these, where the rules that we worked from are silent:

          - Soak stops one Wound a point, and is used up.
          - A full Head Stuns, whatever the mix of Wounds, unless it kills.
          - Bleeding hinders Checks with Physique, Motorics or Thews and Sinews.
          - Being off-balance is −1 on the next Check, and a pinned Limb takes a Major to free.
          - A kicked object deals a Flesh Wound.
          - A weapon's maximum range is twice its optimal range, and a Burst spends its rating in rounds.
          - A Morale Check's Demand counts the Wounds that you carry now.
          - Only a fighter who has selected or Countered in a Rank may commit a held Strike in its Flurry. A world
            setting lifts this.

          The pictures are from [Game Icons](https://game-icons.net), under CC BY 3.0.
