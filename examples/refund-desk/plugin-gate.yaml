# US dollars for a million tokens, for the clerk's max_cost_usd.
prices:
  anthropic:scripted-clerk: { input: 3, output: 15 }
