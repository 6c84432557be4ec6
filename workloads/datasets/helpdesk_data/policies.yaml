# Model-written. The shop and all of its facts are fictional. helpdesk.py describes the format.
scope: {tenant: fernloft, locale: en}
pages:
  returns:
    text: >-
      You can return an unopened item within 60 days of delivery. An opened item can be returned within 30 days, as
      long as it is clean and complete. Start a return on the Orders page and print the label that we send you.
      Returning a parcel costs $4.90, and returning furniture costs $35 because it has to be collected. Please use the
      original box if you still have it. Items that were made to measure cannot be returned.
    questions:
      - 60:
          - How many days do I have to return an unopened item?
          - How many days do I get to return an item that is unopened?
          - The box is still sealed. How long can I wait before sending it back?
        30:
          - How many days do I have to return an opened item?
          - Within how many days must an opened item be returned?
          - I've already unpacked it, so what's my deadline for sending it back?
      - $4.90:
          - What does it cost to return a parcel?
          - How much does it cost to return a parcel?
          - What will you charge me for sending a parcel back?
        $35:
          - What does it cost to return furniture?
          - What is the fee for returning furniture?
          - If I send a piece of furniture back, how much do I pay?
    changes: {30: 14, $35: $42}
    other_edits:
      Please use the original box if you still have it.: Any sturdy box will do.
  refunds:
    text: >-
      We refund you once the returned item has been checked. A card refund takes 5 working days to arrive, while a
      bank refund takes 12 working days. Small refunds are approved by the returns desk. Large refunds are approved by
      the finance team, which may ask you for a photo of the receipt. The money always goes back to the method that
      you paid with. You get an email as soon as the refund is on its way.
    questions:
      - 5:
          - How many working days does a card refund take?
          - how many working days will a card refund take
          - I paid by card. How long until I get my money back?
        12:
          - How many working days does a bank refund take?
          - A bank refund takes how many working days?
          - How long is the wait for a refund to my bank account?
      - returns desk:
          - Who approves small refunds?
          - Who are small refunds approved by?
          - Which team signs off on a refund when it's a small one?
        finance team:
          - Who approves large refunds?
          - Who has to approve a large refund?
          - Whose approval is needed for big refunds?
    changes: {5: 8}
    other_edits:
      You get an email: We send you a message
  standard-delivery:
    text: >-
      Standard delivery is our cheapest way to get a parcel to your door. It costs $3.95 and takes 4 working days.
      Standard delivery is free for orders over $75. Parcels are carried by Greyfinch Post, which makes two attempts
      before it leaves the parcel at a pickup point. The heaviest parcel that can go this way is 25 kilograms. Order
      by midnight and we pack your parcel the next morning. Nobody needs to sign for it.
    questions:
      - $3.95:
          - How much does standard delivery cost?
          - What does standard delivery cost?
          - What's the charge if I pick standard shipping?
        4:
          - How long does standard delivery take?
          - How many working days does standard delivery take?
          - If I choose standard shipping, how long will I be waiting?
      - $75:
          - Above what order value is standard delivery free?
          - Over what order value does standard delivery become free?
          - How much do I have to spend to get free standard shipping?
    changes: {$3.95: $4.45, $75: $90}
    other_edits:
      two attempts: three attempts
  express-delivery:
    text: >-
      Express delivery is for orders that cannot wait. It costs $11.50 and takes 2 working days at most. Express
      delivery is free for orders over $300. Parcels are carried by Swiftwren Couriers, and the driver sends a text
      message shortly before arriving. The heaviest parcel that can go this way is 18 kilograms. Order by noon and
      your parcel leaves the warehouse on the same day. Someone at the address has to sign for it.
    questions:
      - $11.50:
          - How much does express delivery cost?
          - How much is express delivery?
          - What do you charge for express shipping?
        2:
          - How long does express delivery take?
          - How many working days does express delivery need?
          - How quickly will my order arrive if I go with express?
      - $300:
          - Above what order value is express delivery free?
          - From what order value is express delivery free?
          - How big does my basket need to be for free express shipping?
    changes: {$11.50: $13.20}
    other_edits:
      a text message: an email
  freight:
    text: >-
      Large furniture travels by freight between our two depots before it is delivered. A transfer from Northgate to
      Southmere takes 3 days, and a transfer from Southmere to Northgate takes 6 days because that lorry stops at
      suppliers. Our crew carries furniture to the room that you choose. Delivery with assembly costs $89, and
      delivery without assembly costs $45. Measure your doors and stairs before you order. The crew takes all the
      packaging away.
    questions:
      - 3:
          - How many days does a transfer from Northgate to Southmere take?
          - How many days is a transfer from Northgate to Southmere?
          - My sofa is at Northgate. How long does it need to reach Southmere?
        6:
          - How many days does a transfer from Southmere to Northgate take?
          - How long does a transfer to Northgate from Southmere take?
          - What's the transit time for freight leaving Southmere for Northgate?
      - $89:
          - What does furniture delivery with assembly cost?
          - How much is furniture delivery with assembly?
          - What do I pay to have furniture brought and put together?
        $45:
          - What does furniture delivery without assembly cost?
          - What is the price of furniture delivery without assembly?
          - How much to have furniture delivered if I build it myself?
    changes: {$89: $99}
    other_edits:
      takes all the packaging away: recycles the packaging for you
  international:
    text: >-
      We ship parcels to two countries abroad. Shipping to Canada costs $19, and shipping to Mexico costs $27.
      Furniture cannot be sent abroad. Import duties are paid by the recipient when the parcel arrives, while export
      fees are paid by the shop. A customs form is attached to the outside of every box, and it shows the real value
      of the goods. We cannot mark an order as a gift. Tracking may pause while a parcel is at the border.
    questions:
      - $19:
          - How much is shipping to Canada?
          - What does shipping to Canada cost?
          - I live in Canada, what's the postage?
        $27:
          - How much is shipping to Mexico?
          - How much do you charge for shipping to Mexico?
          - What would it cost to have an order sent to Mexico?
      - the recipient:
          - Who pays import duties?
          - Who has to pay the import duties?
          - Whose job is it to cover duties on import?
        the shop:
          - Who pays export fees?
          - Who are export fees paid by?
          - Who picks up the bill for export fees?
    changes: {$19: $22}
    other_edits:
      may pause: often stops updating
  warranty:
    text: >-
      Everything that we sell is covered against faults in materials and workmanship. The warranty on lamps lasts 24
      months, and the warranty on furniture lasts 60 months. It starts on the day of delivery. Indoor products are
      repaired by our own workshop, while outdoor products are repaired by the manufacturer. Normal wear, accidents
      and bulbs are not covered. To make a claim, write to warranty@example.org with your order number and a photo of
      the fault.
    questions:
      - 24:
          - How many months is the warranty on lamps?
          - How many months does the warranty on lamps last?
          - For how long are your lamps guaranteed?
        60:
          - How many months is the warranty on furniture?
          - How long is the furniture warranty?
          - If I buy furniture, how long am I covered against faults?
      - our own workshop:
          - Who repairs indoor products?
          - Who are indoor products repaired by?
          - When an indoor product breaks, who fixes it?
        the manufacturer:
          - Who repairs outdoor products?
          - Who does the repairs on outdoor products?
          - Who would fix a faulty outdoor item?
      - warranty@example.org:
          - Where do I send a warranty claim?
          - Where should I send my warranty claim?
          - What's the email address for claiming under the guarantee?
    changes: {24: 12}
    other_edits:
      a photo of the fault: a short video of the fault
  gift-wrapping:
    text: >-
      We can wrap any parcel in recycled paper. To turn on gift wrapping, tick the Ribbon box in your basket. To turn
      off gift wrapping, choose Plain packaging at checkout. Wrapping a small item costs $2.50, and wrapping a large
      item costs $6.80. A wrapped parcel comes with a card for your own message, and the prices are left off the
      delivery note. Furniture and rugs are too big to be wrapped.
    questions:
      - tick the Ribbon box:
          - How do I turn on gift wrapping?
          - how can i turn on gift wrapping
          - I'd like my order gift wrapped. What do I do?
        choose Plain packaging:
          - How do I turn off gift wrapping?
          - How can I switch off gift wrapping?
          - I don't want gift wrap any more, how do I remove it?
      - $2.50:
          - What does wrapping a small item cost?
          - How much is it to wrap a small item?
          - What's the gift wrap charge for something small?
        $6.80:
          - What does wrapping a large item cost?
          - What is the cost of wrapping a large item?
          - How much do you charge to gift wrap something big?
    changes: {$2.50: $3.10}
    other_edits:
      recycled paper: green tissue paper
  gift-cards:
    text: >-
      Gift cards can be spent online and in both of our stores. The minimum value of a gift card is $15, and the
      maximum value is $400. A digital gift card is valid for 36 months and arrives by email within an hour. A plastic
      gift card is valid for 18 months and comes in the post. You can use several cards on one order, and any balance
      stays on the card. Gift cards cannot be exchanged for cash.
    questions:
      - $15:
          - What is the minimum value of a gift card?
          - What's the minimum gift card value?
          - How little can I put on a gift card?
        $400:
          - What is the maximum value of a gift card?
          - What is the highest value a gift card can have?
          - What's the most I can load onto a gift card?
      - 36:
          - How many months is a digital gift card valid?
          - For how many months is a digital gift card valid?
          - How long before a digital gift card expires?
        18:
          - How many months is a plastic gift card valid?
          - How long is a plastic gift card valid for?
          - How long do I have to spend a plastic gift card?
    changes: {$400: $650}
    other_edits:
      within an hour: within minutes
  payment:
    text: >-
      You can pay by card, by bank transfer or in instalments. Paying in 3 instalments carries a fee of $7, and paying
      in 12 instalments carries a fee of $29. For items in stock, your card is charged at dispatch. For items on
      backorder, your card is charged when you order, so that we can reserve them with the supplier. We never see or
      keep your full card number. Cash is accepted in our stores only.
    questions:
      - $7:
          - What is the fee for paying in 3 instalments?
          - What's the fee if I pay in 3 instalments?
          - How much extra is it to split the bill into three payments?
        $29:
          - What is the fee for paying in 12 instalments?
          - How much is the fee for 12 instalments?
          - What do you add on if I spread the cost over twelve payments?
      - at dispatch:
          - When is my card charged for items in stock?
          - When do you charge my card for in-stock items?
          - If something is in stock, at what point does the money leave my card?
        when you order:
          - When is my card charged for items on backorder?
          - When will my card be charged for backordered items?
          - At what point do you take payment for something on backorder?
    changes: {$29: $34}
    other_edits:
      Cash is accepted: Cash and cheques are accepted
  invoices:
    text: >-
      Business customers can pay by invoice after a short credit check. An invoice is due within 21 days. If it is not
      paid on time, the late fee is $9.50. The first reminder is sent by email, and the second reminder is sent by
      registered post. We pause new orders while an invoice is overdue. Copies of all your invoices are kept under
      Documents in your account. For a change of billing address, write to billing@example.org.
    questions:
      - $9.50:
          - What is the late fee?
          - How much is the late fee?
          - What do you charge if I pay an invoice late?
      - 21:
          - Within how many days is an invoice due?
          - In how many days is an invoice due?
          - How long do I have to settle an invoice?
      - by email:
          - How is the first reminder sent?
          - How do you send the first reminder?
          - In what form will the first payment reminder reach me?
        by registered post:
          - How is the second reminder sent?
          - How does the second reminder get sent?
          - In what form does payment reminder number two arrive?
    changes: {$9.50: $14}
    other_edits:
      a short credit check: a quick check of their details
  cancellations:
    text: >-
      You can cancel an order from the Orders page. Cancelling before dispatch costs nothing. Cancelling after
      dispatch costs $8.25, which pays for bringing the parcel back. If you cancel an order, you receive a full refund
      of the goods. If we cancel an order, for example because an item was damaged in the warehouse, you receive an
      apology voucher as well. An order cannot be restored once it has been cancelled, so you would have to place it
      again.
    questions:
      - nothing:
          - What does cancelling before dispatch cost?
          - How much does it cost to cancel before dispatch?
          - My order hasn't shipped yet. What would I pay to cancel it?
        $8.25:
          - What does cancelling after dispatch cost?
          - What is the cost of cancelling after dispatch?
          - The parcel has already left. How much is it to call the order off?
      - Orders page:
          - Where can I cancel an order?
          - Where do I cancel an order?
          - Which part of the site lets me call off a purchase?
    changes: {$8.25: $10.40}
    other_edits:
      damaged in the warehouse: withdrawn by its maker
  account:
    text: >-
      An account keeps your orders, addresses and wish lists in one place. To change your password, open the Security
      tab. To change your email, open the Profile tab and confirm the link that we send. A password must have at least
      10 characters and at most 64 characters. After several wrong attempts the account is locked for a quarter of an
      hour. You can also order as a guest, but guests cannot collect points.
    questions:
      - Security tab:
          - Where do I change my password?
          - Where can I change my password?
          - I want a new password, where do I go?
        Profile tab:
          - Where do I change my email?
          - Where can I update my email?
          - I have a new email address. Where do I enter it?
      - 10:
          - What is the minimum length of a password?
          - What's the minimum password length?
          - How many characters does my password need at least?
        64:
          - What is the maximum length of a password?
          - What is the longest a password can be?
          - Up to how many characters may I use in a password?
    changes: {10: 14}
    other_edits:
      a quarter of an hour: half an hour
  newsletter:
    text: >-
      Our newsletter brings new products, care tips and early notice of sales. To subscribe, use the form in the
      footer of any page. To unsubscribe, click the Leave link at the end of any issue. The weekly edition goes out on
      Thursday, and the monthly edition goes out on the first Sunday. New readers get a welcome code for their next
      order. We never pass your address to other companies, and leaving does not affect your account.
    questions:
      - use the form in the footer:
          - How do I subscribe to the newsletter?
          - How can I subscribe to your newsletter?
          - I'd like to start getting the newsletter. How do I sign up?
        click the Leave link:
          - How do I unsubscribe from the newsletter?
          - How can I unsubscribe from your newsletter?
          - How do I make the newsletter stop coming?
      - Thursday:
          - When does the weekly edition go out?
          - When is the weekly edition sent?
          - On which day should I expect the weekly newsletter?
        first Sunday:
          - When does the monthly edition go out?
          - When do you send out the monthly edition?
          - Which day does the monthly newsletter land in my inbox?
    changes: {Thursday: Tuesday}
    other_edits:
      care tips: decorating ideas
  points:
    text: >-
      Every purchase earns points in the Fern Club. An online purchase earns 2 points per dollar, and a store purchase
      earns 5 points per dollar. You can swap one currency for the other in your account. Converting points to
      vouchers takes one hour, while converting vouchers to points takes three days because each voucher is checked.
      Points are added when the return period has ended. They cannot be moved to another account or paid out in cash.
    questions:
      - 2:
          - How many points per dollar does an online purchase earn?
          - How many points per dollar do I earn on an online purchase?
          - What's the points rate when I shop on the website?
        5:
          - How many points per dollar does a store purchase earn?
          - A store purchase earns how many points per dollar?
          - If I buy in one of your stores, how many points does each dollar get me?
      - one hour:
          - How long does converting points to vouchers take?
          - How long does it take to convert points to vouchers?
          - How soon do I get vouchers after trading in my points?
        three days:
          - How long does converting vouchers to points take?
          - How long does it take to turn vouchers into points?
          - If I trade a voucher in for points, how long is the wait?
    changes: {one hour: ten minutes}
  silver-plan:
    text: >-
      The Silver plan is the entry level of our paid membership. It costs $28 a year and gives a discount of 6 percent
      on everything at full price. Members can try it free for 14 days. The plan includes a yearly lamp check in
      either store, and it can be shared with one other person in your household. Questions about the plan go to
      silver@example.org. It renews automatically unless you end it in your account.
    questions:
      - $28:
          - How much is the Silver plan a year?
          - What does the Silver plan cost per year?
          - What's the annual fee for Silver membership?
      - 6:
          - What discount does the Silver plan give?
          - How big is the discount with the Silver plan?
          - What percentage do Silver members save?
    changes: {$28: $32}
    other_edits:
      It renews automatically unless you end it in your account.: We remind you a month before it renews.
  gold-plan:
    text: >-
      The Gold plan is the top level of our paid membership. It costs $79 a year and gives a discount of 15 percent on
      everything at full price. Members can try it free for 30 days. The plan includes a home design visit, and it can
      be shared with four relatives at any address. Questions about the plan go to gold@example.org. It renews
      automatically unless you end it in your account. Gold members also hear about sales a day early.
    questions:
      - $79:
          - How much is the Gold plan a year?
          - What is the yearly price of the Gold plan?
          - What would a year of Gold membership set me back?
      - 15:
          - What discount does the Gold plan give?
          - What discount do I get with the Gold plan?
          - How many percent off do Gold members get?
    changes: {15: 20}
  northgate-store:
    text: >-
      The Northgate store is our largest showroom and stands on Alder Wharf. It opens at 9am and closes at 8pm, and it
      is shut on Mondays. The car park has 120 spaces, and the nearest stop is Canal Bridge. The store is run by the
      showroom team and was opened in 2011. You can collect online orders at the counter beside the entrance. Every
      floor can be reached by lift, and dogs on a lead are welcome.
    questions:
      - 9am:
          - When does the Northgate store open?
          - What time does the Northgate store open?
          - How early can I get into the shop at Northgate?
        8pm:
          - When does the Northgate store close?
          - At what time does the Northgate store close?
          - How late can I shop at Northgate?
      - showroom team:
          - Who runs the Northgate store?
          - Who is the Northgate store run by?
          - Who's in charge at the Northgate shop?
    changes: {8pm: 7pm}
    other_edits:
      dogs on a lead are welcome: there is a play corner for children
  southmere-store:
    text: >-
      The Southmere store is our outlet for samples and returned goods, and stands on Kiln Lane. It opens at 10am and
      closes at 6pm, and it is shut on Wednesdays. The car park has 45 spaces, and the nearest stop is Old Brickworks.
      The store was founded by a weavers' cooperative and was opened in 1998. Stock changes daily and cannot be
      reserved. Bring your own blankets and straps if you plan to take furniture home.
    questions:
      - 10am:
          - When does the Southmere store open?
          - When does the store in Southmere open?
          - From what time can I shop at Southmere?
        6pm:
          - When does the Southmere store close?
          - What time does the Southmere store shut?
          - Until what time is the Southmere outlet open?
      - weavers' cooperative:
          - Who founded the Southmere store?
          - Who was the Southmere store founded by?
          - Who started the outlet in Southmere?
        1998:
          - When was the Southmere store founded?
          - In what year was the Southmere store founded?
          - What year does the Southmere outlet date from?
    changes: {10am: 11am}
  repair-service:
    text: >-
      Our repair service mends lamps and furniture that are out of warranty. A repair visit costs $55 and usually
      lasts 90 minutes. You book it through the Repairs form, and the work is done by a certified technician.
      Appointments are offered on weekday mornings. You can move an appointment without charge up to 48 hours before
      it starts. Spare parts are billed separately, and we always tell you their price before any work begins.
    questions:
      - $55:
          - How much does a repair visit cost?
          - What's the price of a repair visit?
          - What do you charge to come out and mend something?
        90:
          - How long does a repair visit last?
          - How many minutes does a repair visit last?
          - How much time should I set aside for a repair appointment?
    changes: {$55: $62}
    other_edits:
      Spare parts are billed separately: Spare parts cost extra
  design-service:
    text: >-
      Our design service helps you to plan the light and layout of a room. A design session costs $130 and usually
      lasts 75 minutes. You book it through the Studio calendar, and the work is done by an interior architect.
      Appointments are offered on Saturday afternoons. You can move an appointment without charge up to 24 hours
      before it starts. Bring a floor plan and a few photos. Afterwards you receive a drawing and a shopping list.
    questions:
      - $130:
          - How much does a design session cost?
          - How much is a design session?
          - What's the fee for getting help from your design service?
        75:
          - How long does a design session last?
          - How long is a design session?
          - How many minutes will my design appointment take?
    changes: {75: 50}
  contact:
    text: >-
      Our support team answers in English and German. For questions about an order, write to orders@example.org. For
      questions about a product, write to products@example.org. On weekdays the chat is staffed until 9pm, and on
      weekends it is staffed until 4pm. Outside those hours you can leave a message, and we reply on the next working
      day. Please have your order number ready. We will never ask for your password or your card number in a chat.
    questions:
      - orders@example.org:
          - Where do I write with questions about an order?
          - Where should I write if I have a question about an order?
          - Which email address handles order queries?
        products@example.org:
          - Where do I write with questions about a product?
          - Where can I write with a question about a product?
          - What's the email for product queries?
      - 9pm:
          - Until when is the chat staffed on weekdays?
          - Until what time is the chat staffed on weekdays?
          - How late can I chat with someone Monday to Friday?
        4pm:
          - Until when is the chat staffed on weekends?
          - On weekends, until when is the chat staffed?
          - What time does live chat finish on Saturdays and Sundays?
    changes: {4pm: 2pm}
    other_edits:
      English and German: "English, French and German"
  damage:
    text: >-
      Check your order as soon as it arrives. Visible damage must be reported within 48 hours, and hidden damage must
      be reported within 10 days. Take a photo of the item and of the box before you throw any packaging away. For a
      missing part, fill in the Spares form and we post it to you. For a broken part, open a Damage ticket so that we
      can claim from the carrier. You never pay for a replacement.
    questions:
      - 48 hours:
          - How soon must visible damage be reported?
          - How soon do I have to report visible damage?
          - What's the deadline for telling you about damage I can see straight away?
        10 days:
          - How soon must hidden damage be reported?
          - How quickly must I report hidden damage?
          - How long have I got to tell you about damage that was hidden?
      - fill in the Spares form:
          - What do I do about a missing part?
          - What should I do about a missing part?
          - One of the parts wasn't in the box. What now?
        open a Damage ticket:
          - What do I do about a broken part?
          - What should I do if a part is broken?
          - A part arrived snapped in two, how do I sort that out?
    changes: {10 days: three weeks}
  table-hire:
    text: >-
      You can hire tables for a party or a wedding by the weekend. A table for 4 costs $22, and a table for 14 costs
      $68. Chairs and a linen cloth are included. The deposit for new customers is $150, and the deposit for returning
      customers is $80. We bring everything on Friday and fetch it on Monday. Please wipe the tables and keep them out
      of the rain. The deposit is paid back after we have checked them.
    questions:
      - $22:
          - What does a table for 4 cost?
          - How much is a table for 4?
          - What's the hire price of a table that seats four?
        $68:
          - What does a table for 14 cost?
          - How much does a table for 14 cost?
          - We are fourteen people. What would hiring one table cost us?
      - $150:
          - What is the deposit for new customers?
          - How much is the deposit for new customers?
          - I've never hired from you before. How big a deposit do I leave?
        $80:
          - What is the deposit for returning customers?
          - What deposit do returning customers pay?
          - I've hired from you before, so how much do I put down as a deposit?
    changes: {$68: $74}
    other_edits:
      a linen cloth: a cotton cloth
