# Model-written. The German site of the shop, with its own facts.
scope: {tenant: fernloft, locale: de}
pages:
  de-rueckgabe:
    text: >-
      Ungeöffnete Artikel können Sie innerhalb von 50 Tagen nach der Lieferung zurückgeben. Für geöffnete Artikel gilt
      eine Frist von 21 Tagen, sofern sie sauber und vollständig sind. Melden Sie die Rückgabe in Ihrem Konto an und
      drucken Sie das Etikett aus. Die Rücksendung eines Pakets kostet 3,40 Euro, die Rücksendung eines Möbelstücks
      kostet 39 Euro. Bitte verwenden Sie möglichst den Originalkarton. Maßanfertigungen sind von der Rückgabe
      ausgeschlossen.
    questions:
      - 50:
          - Wie viele Tage kann ich ungeöffnete Artikel zurückgeben?
          - Wie viele Tage lang kann ich einen ungeöffneten Artikel zurückgeben?
          - Die Packung ist noch zu. Wie lange habe ich Zeit, sie zurückzuschicken?
        21:
          - Wie viele Tage kann ich geöffnete Artikel zurückgeben?
          - Innerhalb wie vieler Tage kann ich geöffnete Artikel zurückgeben?
          - Ich habe die Ware schon ausgepackt. Welche Rückgabefrist gilt?
      - 3,40:
          - Was kostet die Rücksendung eines Pakets?
          - Wie viel kostet die Rücksendung eines Pakets?
          - Was zahle ich, wenn ich ein Paket zurückschicke?
        39:
          - Was kostet die Rücksendung eines Möbelstücks?
          - Wie teuer ist die Rücksendung eines Möbelstücks?
          - Welche Gebühr fällt an, wenn ich Möbel zurückgebe?
    changes: {21: 14}
    other_edits:
      möglichst den Originalkarton: einen stabilen Karton
  de-versand:
    text: >-
      Wir liefern Pakete an jede Adresse in Deutschland. Der Standardversand kostet 4,20 Euro, der Expressversand
      kostet 12,90 Euro. Möbel reisen zunächst zwischen unseren beiden Lagern. Ein Transport von Kiel nach Ulm dauert
      3 Tage, ein Transport von Ulm nach Kiel dauert 5 Tage, weil der Lastwagen unterwegs bei Lieferanten hält. Sobald
      Ihre Bestellung das Lager verlässt, erhalten Sie eine Nachricht. An Feiertagen wird nicht zugestellt.
    questions:
      - 4,20:
          - Was kostet der Standardversand?
          - Wie viel kostet der Standardversand?
          - Wie hoch ist das Porto bei normaler Lieferung?
        12,90:
          - Was kostet der Expressversand?
          - Wie teuer ist der Expressversand?
          - Was muss ich für eine Lieferung per Express bezahlen?
      - 3:
          - Wie viele Tage dauert ein Transport von Kiel nach Ulm?
          - Wie lange dauert ein Transport von Kiel nach Ulm?
          - Mein Sofa steht in Kiel. Wie lange braucht es bis Ulm?
        5:
          - Wie viele Tage dauert ein Transport von Ulm nach Kiel?
          - Wie viele Tage braucht ein Transport von Ulm nach Kiel?
          - Wie lange sind Möbel nach Kiel unterwegs, wenn sie in Ulm starten?
    changes: {"12,90": "14,50"}
    other_edits:
      An Feiertagen: An Sonntagen und Feiertagen
  de-garantie:
    text: >-
      Alle unsere Produkte sind gegen Fehler in Material und Verarbeitung abgesichert. Die Garantie auf Lampen gilt 36
      Monate, die Garantie auf Möbel gilt 72 Monate. Sie beginnt am Tag der Lieferung. Innenleuchten repariert unsere
      Werkstatt, Außenleuchten repariert der Hersteller. Normale Abnutzung, Unfälle und Leuchtmittel sind nicht
      abgedeckt. Schreiben Sie im Garantiefall an garantie@example.org und legen Sie die Bestellnummer sowie ein Foto
      des Schadens bei.
    questions:
      - 36:
          - Wie viele Monate gilt die Garantie auf Lampen?
          - Wie lange gilt die Garantie auf Lampen?
          - Für welchen Zeitraum habe ich Garantie, wenn ich eine Lampe kaufe?
        72:
          - Wie viele Monate gilt die Garantie auf Möbel?
          - Wie viele Monate Garantie gibt es auf Möbel?
          - Wie lange bin ich bei Möbeln gegen Mängel abgesichert?
      - unsere Werkstatt:
          - Wer repariert Innenleuchten?
          - Von wem werden Innenleuchten repariert?
          - Wer kümmert sich um die Reparatur einer Leuchte für drinnen?
        der Hersteller:
          - Wer repariert Außenleuchten?
          - Wer übernimmt die Reparatur von Außenleuchten?
          - Meine Leuchte für draußen ist kaputt. Wer setzt sie instand?
    changes: {36: 24}
  de-geschenke:
    text: >-
      Auf Wunsch verpacken wir jedes Paket in Recyclingpapier. Um die Geschenkverpackung zu aktivieren, setzen Sie im
      Warenkorb den Haken bei Schleife. Um sie zu deaktivieren, wählen Sie an der Kasse die Option Schlicht. Dazu
      passt ein Gutschein, der online und in den Filialen gilt. Der Mindestwert eines Gutscheins beträgt 15 Euro, der
      Höchstwert beträgt 400 Euro. Auf dem Lieferschein eines Geschenks stehen keine Preise.
    questions:
      - Haken bei Schleife:
          - Wie aktiviere ich die Geschenkverpackung?
          - Wie kann ich die Geschenkverpackung aktivieren?
          - Ich möchte meine Bestellung als Geschenk einpacken lassen. Wie geht das?
        Option Schlicht:
          - Wie deaktiviere ich die Geschenkverpackung?
          - Wie schalte ich die Geschenkverpackung aus?
          - Ich will doch kein Geschenkpapier. Wie werde ich es wieder los?
      - 15:
          - Was ist der Mindestwert eines Gutscheins?
          - Wie hoch ist der Mindestwert eines Gutscheins?
          - Welchen Betrag muss ein Gutschein wenigstens haben?
        400:
          - Was ist der Höchstwert eines Gutscheins?
          - Welchen Höchstwert hat ein Gutschein?
          - Wie viel Geld kann ich maximal auf einen Gutschein laden?
    changes: {400: 600}
    other_edits:
      Recyclingpapier: grünes Seidenpapier
  de-zahlung:
    text: >-
      Sie können mit Karte, auf Rechnung oder in Raten bezahlen. Bei 3 Raten beträgt die Gebühr 8 Euro, bei 12 Raten
      beträgt sie 26 Euro. Wird eine Rechnung nicht pünktlich bezahlt, kommt die erste Mahnung als SMS und die zweite
      Mahnung per Einschreiben. Solange ein Betrag offen ist, nehmen wir keine neuen Bestellungen an. Alle Rechnungen
      finden Sie in Ihrem Konto. Bargeld akzeptieren wir nur in den Filialen.
    questions:
      - 8:
          - Wie hoch ist die Gebühr bei 3 Raten?
          - Welche Gebühr fällt bei 3 Raten an?
          - Was kostet es extra, in drei Teilbeträgen zu zahlen?
        26:
          - Wie hoch ist die Gebühr bei 12 Raten?
          - Wie viel Gebühr zahle ich bei 12 Raten?
          - Was kommt dazu, wenn ich den Preis auf zwölf Zahlungen verteile?
      - als SMS:
          - Wie kommt die erste Mahnung?
          - Wie wird die erste Mahnung verschickt?
          - Auf welchem Weg erreicht mich die erste Mahnung?
        per Einschreiben:
          - Wie kommt die zweite Mahnung?
          - Wie wird die zweite Mahnung zugestellt?
          - In welcher Form erhalte ich Mahnung Nummer zwei?
    changes: {26: 31}
  de-filiale:
    text: >-
      Unsere Filiale in Kiel liegt direkt am Hafen und zeigt das ganze Sortiment. Sie öffnet um 9 Uhr und schließt um
      20 Uhr. Sonntags bleibt sie geschlossen. Gegründet wurde die Filiale im Jahr 2004 von einer
      Tischlergenossenschaft. Bestellungen aus dem Internet können Sie am Schalter neben dem Eingang abholen. Alle
      Etagen sind mit dem Aufzug erreichbar, und hinter dem Haus gibt es kostenlose Parkplätze.
    questions:
      - 9:
          - Wann öffnet die Filiale in Kiel?
          - Um wie viel Uhr öffnet die Filiale in Kiel?
          - Ab wann kann ich morgens im Kieler Laden einkaufen?
        20:
          - Wann schließt die Filiale in Kiel?
          - Um wie viel Uhr macht die Filiale in Kiel zu?
          - Bis wann hat der Kieler Laden abends auf?
      - Tischlergenossenschaft:
          - Wer hat die Filiale in Kiel gegründet?
          - Von wem wurde die Filiale in Kiel gegründet?
          - Auf wen geht der Kieler Laden zurück?
        2004:
          - Wann wurde die Filiale in Kiel gegründet?
          - In welchem Jahr wurde die Filiale in Kiel gegründet?
          - Seit wann gibt es den Laden in Kiel?
    changes: {20: 18}
    other_edits:
      kostenlose Parkplätze: überdachte Fahrradständer
  de-konto:
    text: >-
      Im Kundenkonto finden Sie Ihre Bestellungen, Adressen und Merklisten. Ihr Passwort ändern Sie im Reiter
      Sicherheit, Ihre Adresse ändern Sie unter Profil. Den Newsletter bestellen Sie über das Formular am Seitenende.
      Abbestellen können Sie ihn mit dem Abmeldelink in jeder Ausgabe. Nach mehreren falschen Eingaben wird das Konto
      für eine Viertelstunde gesperrt. Sie können auch als Gast bestellen, sammeln dann aber keine Punkte.
    questions:
      - Sicherheit:
          - Wo ändere ich mein Passwort?
          - Wo kann ich mein Passwort ändern?
          - Ich brauche ein neues Kennwort. Wo stelle ich das ein?
        Profil:
          - Wo ändere ich meine Adresse?
          - Wo lässt sich meine Adresse ändern?
          - Ich bin umgezogen. Wo trage ich die neue Anschrift ein?
      - Formular am Seitenende:
          - Wie kann ich den Newsletter bestellen?
          - Wie bestelle ich den Newsletter?
          - Ich möchte euren Newsletter bekommen. Wie melde ich mich an?
        Abmeldelink:
          - Wie kann ich den Newsletter abbestellen?
          - Wie bestelle ich den Newsletter ab?
          - Was muss ich tun, damit kein Newsletter mehr kommt?
    changes: {Profil: Stammdaten}
  de-sofa:
    text: >-
      Das Sofa Moss bietet Platz für drei Personen und hat weiche Kissen. Es ist 214 Zentimeter breit und 96
      Zentimeter tief. Das Gestell besteht aus Buche. Mit Stoffbezug kostet das Sofa 1090 Euro, mit Lederbezug kostet
      es 1740 Euro. Die Beine lassen sich abschrauben, was in einem engen Flur hilft. Messen Sie vor der Bestellung
      bitte Türen und Treppen aus. Die Verpackung nehmen wir nach der Lieferung wieder mit.
    questions:
      - 214:
          - Wie breit ist das Sofa Moss?
          - Welche Breite hat das Sofa Moss?
          - Wie viel misst die Couch Moss von links nach rechts?
        96:
          - Wie tief ist das Sofa Moss?
          - Welche Tiefe hat das Sofa Moss?
          - Wie viel misst die Couch Moss von vorn nach hinten?
      - 1090:
          - Was kostet das Sofa Moss mit Stoffbezug?
          - Wie teuer ist das Sofa Moss mit Stoffbezug?
          - Welchen Preis hat die Couch Moss in Stoff?
        1740:
          - Was kostet das Sofa Moss mit Lederbezug?
          - Wie viel kostet das Sofa Moss mit Lederbezug?
          - Was zahle ich für die Couch Moss in Leder?
    changes: {1090: 1150}
    other_edits:
      weiche Kissen: feste Kissen
