# Model-written. Each follow-up is asked after both openings, and lists its standalone wording and the two gold answers.
- openings:
    - source: heron-lamp
      name: the Heron floor lamp
      user: Do you have a lamp for reading on the sofa?
      assistant: Yes, the Heron floor lamp bends over a sofa.
    - source: wren-lamp
      name: the Wren desk lamp
      user: Do you have a lamp for a small desk?
      assistant: Yes, the Wren desk lamp folds flat.
  follow_ups:
    How much is it?: ["How much is <name>?", $149, $59]
    How tall is it?: ["How tall is <name>?", 185, 42]
    And the weight?: ["What is the weight of <name>?", 6.2, 1.4]
    Which bulb does it take?: ["Which bulb does <name> take?", E27, G9]
    What colours can I get?: ["What colours does <name> come in?", black or ivory, green or copper]
    How do I clean it?: ["How do I clean <name>?", dry duster, damp cloth]
- openings:
    - source: moss-sofa
      name: the Moss sofa
      user: Tell me about the Moss sofa.
      assistant: It seats three.
    - source: reed-armchair
      name: the Reed armchair
      user: Tell me about the Reed armchair.
      assistant: It has a high back and a woven seat.
  follow_ups:
    What does it cost?: ["What does <name> cost?", $1190, $430]
    How wide is it?: ["How wide is <name>?", 214, 72]
    What is the frame made of?: ["What is the frame of <name> made of?", beech, ash]
    Where is that one built?: ["Where is <name> built?", Poland, Slovenia]
    How soon can you ship it?: ["How soon is <name> ready to ship?", six weeks, ten days]
    Which colours does it come in?: ["Which colours does <name> come in?", olive or rust, sand or charcoal]
- openings:
    - source: brook-table
      name: the Brook dining table
      user: I need a table that extends.
      assistant: The Brook dining table has a sliding leaf.
    - source: ledge-desk
      name: the Ledge standing desk
      user: I need a table that I can stand at.
      assistant: The Ledge standing desk moves up and down.
  follow_ups:
    What's the price?: ["What is the price of <name>?", $760, $545]
    How heavy is it?: ["How heavy is <name>?", 44, 31]
    What is it made of?: ["What is <name> made of?", solid oak, bamboo]
    How long does assembly take?: ["How many minutes does assembly of <name> take?", 35, 50]
    What should I treat the top with?: ["What should I treat the top of <name> with?", hard wax oil, mild soap]
- openings:
    - source: cloud-mattress
      name: the Cloud mattress
      user: Which mattress is the softest?
      assistant: That is the Cloud mattress.
    - source: stone-mattress
      name: the Stone mattress
      user: Which mattress is the firmest?
      assistant: That is the Stone mattress.
  follow_ups:
    What is it filled with?: ["What is <name> filled with?", natural latex, pocket springs]
    How thick is it?: ["How thick is <name>?", 26, 21]
    How much for a double?: ["How much is <name> in the double size?", $620, $540]
    How long can I try it?: ["How many nights can I try <name>?", 100, 45]
    How often should I turn it?: ["How often should I turn <name>?", every three months, twice a year]
    Where is it made?: ["Where is <name> made?", Belgium, Austria]
- openings:
    - source: glow-bulb
      name: the Glow smart bulb
      user: I was given a Glow smart bulb.
      assistant: What would you like to know about it?
    - source: ember-lantern
      name: the Ember lantern
      user: I was given an Ember lantern.
      assistant: What would you like to know about it?
  follow_ups:
    What would a second one cost?: ["What does <name> cost?", $18, $47]
    How many watts does it draw?: ["How many watts does <name> draw?", 9, 4]
    How does it connect?: ["How does <name> connect?", Bluetooth, Wi-Fi]
    What's its range?: ["What is the range of <name>?", 12, 35]
    How do I reset it?: ["How do I reset <name>?", hold the app's Erase button, press the pin underneath]
- openings:
    - source: standard-delivery
      name: standard delivery
      user: What is your cheapest delivery?
      assistant: That is standard delivery.
    - source: express-delivery
      name: express delivery
      user: What is your fastest delivery?
      assistant: That is express delivery.
  follow_ups:
    How much does that cost?: ["How much does <name> cost?", $3.95, $11.50]
    How long does it take?: ["How many working days does <name> take?", 4, 2]
    Above what amount is it free?: ["Above what amount is <name> free?", $75, $300]
    Who carries the parcels?: ["Who carries the parcels for <name>?", Greyfinch Post, Swiftwren Couriers]
    Is there a weight limit?: ["What is the heaviest parcel for <name>?", 25, 18]
    By when do I have to order?: ["By when do I have to order for <name>?", midnight, noon]
- openings:
    - source: silver-plan
      name: the Silver plan
      user: I'm thinking of joining the Silver plan.
      assistant: Happy to help with that.
    - source: gold-plan
      name: the Gold plan
      user: I'm thinking of joining the Gold plan.
      assistant: Happy to help with that.
  follow_ups:
    How much is it a year?: ["How much is <name> a year?", $28, $79]
    What discount would I get?: ["What discount does <name> give?", 6, 15]
    How long is the free trial?: ["How many days can I try <name> free?", 14, 30]
    What service does it include?: ["What service does <name> include?", yearly lamp check, home design visit]
    Who can I share it with?: ["Who can <name> be shared with?", one other person, four relatives]
    Where do I send questions about it?: ["Where do questions about <name> go?", silver@example.org, gold@example.org]
- openings:
    - source: northgate-store
      name: the Northgate store
      user: Where is your largest showroom?
      assistant: That is the Northgate store.
    - source: southmere-store
      name: the Southmere store
      user: Where is your outlet?
      assistant: That is the Southmere store.
  follow_ups:
    When does it open?: ["When does <name> open?", 9am, 10am]
    And when does it close?: ["When does <name> close?", 8pm, 6pm]
    Which day is it shut?: ["On which day is <name> shut?", Mondays, Wednesdays]
    How many parking spaces are there?: ["How many parking spaces does <name> have?", 120, 45]
    What's the nearest stop?: ["What is the nearest stop to <name>?", Canal Bridge, Old Brickworks]
    What street is it on?: ["What street is <name> on?", Alder Wharf, Kiln Lane]
- openings:
    - source: repair-service
      name: the repair service
      user: Can you mend an old lamp?
      assistant: Yes, our repair service can.
    - source: design-service
      name: the design service
      user: Can you help me plan a room?
      assistant: Yes, our design service can.
  follow_ups:
    What do you charge for that?: ["What does <name> cost?", $55, $130]
    How long does it last?: ["How many minutes does an appointment with <name> last?", 90, 75]
    How do I book it?: ["How do I book <name>?", Repairs form, Studio calendar]
    Who does the work?: ["Who does the work for <name>?", certified technician, interior architect]
    When are appointments offered?: ["When does <name> offer appointments?", weekday mornings, Saturday afternoons]
    How late can I reschedule?: ["Up to how many hours before can I move an appointment with <name>?", 48, 24]
