# Model-written. The shop and all of its facts are fictional. helpdesk.py describes the format.
scope: {tenant: fernloft, locale: en}
pages:
  heron-lamp:
    text: >-
      The Heron floor lamp bends over a sofa or a reading chair. It costs $149, weighs 6.2 kilograms and is 185
      centimetres tall. The stem is made of brushed steel, and the lamp comes in black or ivory. It takes an E27 bulb
      and is built in Portugal. To raise the brightness, turn the dial clockwise. To lower the brightness, press the
      foot pedal. Clean it with a dry duster. The bulb is sold separately.
    questions:
      - 185:
          - How tall is the Heron floor lamp?
          - What is the height of the Heron floor lamp?
          - How many centimetres high does the Heron lamp stand?
        6.2:
          - How heavy is the Heron floor lamp?
          - How much does the Heron floor lamp weigh?
          - What's the weight of the Heron lamp in kilos?
      - turn the dial clockwise:
          - How do I raise the brightness of the Heron lamp?
          - How can I increase the brightness of the Heron lamp?
          - My Heron lamp is too dim. How do I get more light out of it?
        press the foot pedal:
          - How do I lower the brightness of the Heron lamp?
          - How can I reduce the Heron lamp's brightness?
          - How do you dim the Heron?
    changes: {185: 178}
    other_edits:
      The bulb is sold separately.: A bulb is included in the box.
  wren-lamp:
    text: >-
      The Wren desk lamp folds flat and fits a small workspace. It costs $59, weighs 1.4 kilograms and is 42
      centimetres tall. The arm is made of aluminium, and the lamp comes in green or copper. It takes a G9 bulb and is
      built in Denmark. To lock the arm, tighten the brass screw. To unlock the arm, pull the side lever. Clean it
      with a damp cloth. The base has a socket for charging a phone.
    questions:
      - 42:
          - How tall is the Wren desk lamp?
          - How high is the Wren desk lamp?
          - What height does the Wren lamp reach?
        1.4:
          - How heavy is the Wren desk lamp?
          - What does the Wren desk lamp weigh?
          - How many kilograms is the Wren lamp?
      - tighten the brass screw:
          - How do I lock the arm of the Wren lamp?
          - How can I lock the Wren lamp's arm?
          - The arm on my Wren keeps moving. How do I fix it in place?
        pull the side lever:
          - How do I unlock the arm of the Wren lamp?
          - How is the arm of the Wren lamp unlocked?
          - How do I release the Wren's arm so that it moves again?
    changes: {pull the side lever: push the red button}
  moss-sofa:
    text: >-
      The Moss sofa seats three and has deep, soft cushions. It costs $1190, weighs 58 kilograms and is 214
      centimetres wide and 96 centimetres deep. The frame is made of beech, and the sofa comes in olive or rust. It is
      built in Poland and is ready to ship in six weeks. The seat covers should be dry cleaned, while the back covers
      can be machine washed. The legs unscrew, which helps in a narrow hallway.
    questions:
      - 214:
          - How wide is the Moss sofa?
          - What is the width of the Moss sofa?
          - What does the Moss couch measure from side to side?
        96:
          - How deep is the Moss sofa?
          - What's the depth of the Moss sofa?
          - What does the Moss couch measure from front to back?
      - dry cleaned:
          - How should the seat covers of the Moss sofa be cleaned?
          - How do I clean the Moss sofa's seat covers?
          - The seat covers on my Moss are dirty. What's the right way to treat them?
        machine washed:
          - How should the back covers of the Moss sofa be cleaned?
          - How are the back covers of the Moss sofa cleaned?
          - What's the care advice for the covers on the back of a Moss couch?
    changes: {214: 220}
    other_edits:
      "deep, soft cushions": firm cushions
  reed-armchair:
    text: >-
      The Reed armchair has a high back and a woven seat. It costs $430, weighs 17 kilograms and is 72 centimetres
      wide and 81 centimetres deep. The frame is made of ash, and the chair comes in sand or charcoal. It is built in
      Slovenia and is ready to ship in ten days. The seat carries a load of up to 135 kilograms, and each armrest
      carries up to 40 kilograms. It arrives fully assembled, with felt pads for wooden floors.
    questions:
      - 72:
          - How wide is the Reed armchair?
          - What width is the Reed armchair?
          - How many centimetres across is the Reed chair?
        81:
          - How deep is the Reed armchair?
          - What is the depth of the Reed armchair?
          - How far does the Reed chair measure front to back?
      - 135:
          - What load does the seat of the Reed armchair carry?
          - What load can the Reed armchair's seat carry?
          - What's the weight limit for sitting in the Reed chair?
        40:
          - What load does the armrest of the Reed armchair carry?
          - How much load can an armrest of the Reed armchair carry?
          - How much weight can I put on one arm of the Reed chair?
    changes: {135: 120}
  brook-table:
    text: >-
      The Brook dining table has a leaf that slides out from under the top. It costs $760, weighs 44 kilograms and is
      75 centimetres high. It is made of solid oak and built in Latvia. Closed, it seats 6 people, and extended it
      seats 10 people. Treat the top with hard wax oil twice a year. Assembly takes about 35 minutes and is easier
      with a helper. Keep the table away from radiators, since dry heat can split the wood.
    questions:
      - 6:
          - How many people does the Brook table seat when closed?
          - How many people can sit at the Brook table when it is closed?
          - With the leaf put away, how many fit around the Brook?
        10:
          - How many people does the Brook table seat when extended?
          - When extended, how many people does the Brook table seat?
          - How many guests fit around the Brook with the leaf pulled out?
      - solid oak:
          - What is the Brook table made of?
          - What material is the Brook table made from?
          - Which wood do you use for the Brook dining table?
        Latvia:
          - Where is the Brook table made?
          - In which country is the Brook table made?
          - Where do you manufacture the Brook dining table?
    changes: {Latvia: Estonia}
    other_edits:
      is easier with a helper: needs no tools
  ledge-desk:
    text: >-
      The Ledge standing desk moves up and down with a quiet motor. It costs $545 and weighs 31 kilograms. Its lowest
      height is 64 centimetres, and its highest height is 128 centimetres. The top is made of bamboo, and the desk is
      built in Taiwan. To save a height, hold the M key. To delete a height, tap both arrows. Treat the top with mild
      soap when it is marked. Assembly takes about 50 minutes. A cable tray is included.
    questions:
      - 64:
          - What is the lowest height of the Ledge desk?
          - What's the Ledge desk's lowest height?
          - How far down does the Ledge standing desk go?
        128:
          - What is the highest height of the Ledge desk?
          - What is the maximum height of the Ledge desk?
          - How far up can the Ledge standing desk go?
      - hold the M key:
          - How do I save a height on the Ledge desk?
          - How can I save a height on my Ledge desk?
          - How do I get the Ledge to remember a position?
        tap both arrows:
          - How do I delete a height on the Ledge desk?
          - How can I delete a saved height on the Ledge desk?
          - How do I make the Ledge forget a stored position?
    changes: {128: 131}
  cloud-mattress:
    text: >-
      The Cloud mattress is our softest and suits people who sleep on their side. It is filled with natural latex and
      is 26 centimetres thick. The single size costs $390, and the double size costs $620. You can try it at home for
      100 nights. Turn it every three months so that it wears evenly. It is made in Belgium and arrives rolled in a
      box. Let it air for a day before you first sleep on it.
    questions:
      - $390:
          - How much is the single Cloud mattress?
          - What does the single Cloud mattress cost?
          - What's the price of the Cloud in single size?
        $620:
          - How much is the double Cloud mattress?
          - How much does the Cloud mattress cost as a double?
          - What would I pay for a double-size Cloud?
      - 100:
          - How many nights can I try the Cloud mattress?
          - For how many nights can I try out the Cloud mattress?
          - How long is the home trial on the Cloud?
    changes: {$620: $675}
    other_edits:
      rolled in a box: rolled in a cotton bag
  stone-mattress:
    text: >-
      The Stone mattress is our firmest and suits people who sleep on their back. It is filled with pocket springs and
      is 21 centimetres thick. The single size costs $310, and the double size costs $540. You can try it at home for
      45 nights. Turn it twice a year so that it wears evenly. It is made in Austria and arrives flat, so check that
      it fits up your stairs. We take your old mattress away on request.
    questions:
      - $310:
          - How much is the single Stone mattress?
          - What is the price of the single Stone mattress?
          - What do you charge for the Stone in single size?
        $540:
          - How much is the double Stone mattress?
          - What does a double Stone mattress cost?
          - I need the Stone for a double bed. What's the price?
      - 45:
          - How many nights can I try the Stone mattress?
          - How many nights do I get to try the Stone mattress?
          - How long can I test the Stone at home?
    changes: {45: 70}
  glow-bulb:
    text: >-
      The Glow smart bulb changes from warm to cool white through our app. It costs $18, draws 9 watts and connects
      over Bluetooth. Its range is 12 metres. To pair the bulb, switch it on three times. To reset the bulb, hold the
      app's Erase button. It is rated for indoor rooms only. When the bulb is updating it blinks blue, and when it is
      pairing it blinks amber. It remembers its last setting after a power cut.
    questions:
      - switch it on three times:
          - How do I pair the Glow bulb?
          - How can I pair my Glow bulb?
          - What are the steps to link a Glow bulb with the app?
        hold the app's Erase button:
          - How do I reset the Glow bulb?
          - How can the Glow bulb be reset?
          - How do I put my Glow bulb back to factory settings?
      - blue:
          - What colour does the Glow bulb blink when updating?
          - Which colour does the Glow bulb blink while it updates?
          - During an update, what colour does the Glow flash?
        amber:
          - What colour does the Glow bulb blink when pairing?
          - When pairing, what colour does the Glow bulb blink?
          - What colour should the Glow flash while I'm pairing it?
    changes: {amber: purple}
    other_edits:
      after a power cut: when it is switched off
  ember-lantern:
    text: >-
      The Ember lantern is a rechargeable light for the table or the garden. It costs $47, draws 4 watts and connects
      over Wi-Fi. Its range is 35 metres. On the low setting the battery lasts 60 hours, and on the high setting it
      lasts 8 hours. It is rated for rain and frost. The lantern can charge a phone through the USB-A port, and a
      phone can charge the lantern through the USB-C port. To reset it, press the pin underneath.
    questions:
      - 60:
          - How long does the Ember battery last on the low setting?
          - How many hours does the Ember's battery last on low?
          - What runtime do I get from the Ember lantern at low brightness?
        8:
          - How long does the Ember battery last on the high setting?
          - On the high setting, how long does the Ember's battery last?
          - How many hours will the Ember lantern run at high brightness?
      - USB-A:
          - Through which port can the Ember lantern charge a phone?
          - Which port does the Ember lantern use to charge a phone?
          - Where on the Ember do I plug in to top up my phone?
        USB-C:
          - Through which port can a phone charge the Ember lantern?
          - Which port lets a phone charge the Ember lantern?
          - I want to power up the Ember from my phone. Which socket do I use?
    changes: {60: 52}
  dune-rug:
    text: >-
      The Dune rug is woven by hand from undyed wool, so no two are quite alike. The round rug costs $210, and the
      square rug costs $265. A new rug sheds for a few weeks, which is normal. Remove a wet stain with cold water, and
      remove a dry stain with a soft brush. Do not use a vacuum cleaner with a rotating head. An underlay keeps the
      rug from slipping and makes it last longer.
    questions:
      - $210:
          - How much is the round Dune rug?
          - What does the round Dune rug cost?
          - What's the price of the Dune in the circular shape?
        $265:
          - How much is the square Dune rug?
          - How much does the square Dune rug cost?
          - What are you asking for the square version of the Dune?
      - cold water:
          - What removes a wet stain from the Dune rug?
          - What do I use to remove a wet stain from the Dune rug?
          - I've just spilled something on my Dune rug and it's still wet. What should I use?
        soft brush:
          - What removes a dry stain from the Dune rug?
          - What gets a dry stain out of the Dune rug?
          - There's a dried-in mark on my Dune rug. What should I use on it?
    changes: {$210: $235}
    other_edits:
      a few weeks: about a month
  birch-shelf:
    text: >-
      The Birch shelf hangs on the wall and can be stacked into a bookcase. On a brick wall it holds 38 kilograms, and
      on a plaster wall it holds 15 kilograms. The shelf was designed by our Northgate studio, and it was designed in
      2019. Screws are in the box, but wall plugs are not, because they depend on your wall. Always fix a stack of
      shelves to the wall so that a child cannot pull it over.
    questions:
      - 38:
          - How many kilograms does the Birch shelf hold on a brick wall?
          - How much weight does the Birch shelf hold on a brick wall?
          - My wall is brick. What's the load limit for the Birch?
        15:
          - How many kilograms does the Birch shelf hold on a plaster wall?
          - On a plaster wall, how many kilograms can the Birch shelf hold?
          - How heavily can I load a Birch that's mounted on plaster?
      - Northgate studio:
          - Who designed the Birch shelf?
          - Who was the Birch shelf designed by?
          - Whose design is the Birch?
        2019:
          - When was the Birch shelf designed?
          - In which year was the Birch shelf designed?
          - What year does the design of the Birch date from?
    changes: {15: 11}
