def test_the_scorecard_is_worked_out_on_the_phone(handset, host):
    tab = handset.opens(host.url)
    tab.types("Your name", "Ada")
    tab.taps("New table", "Add a bot", "Add a bot", "Stakes and rules")
    tab.types("Opening", "3")
    tab.sees("Longer, and kinder to the opener", "47.4%")
