/**
 * What deflate knows before it has read an append, with the commonest text last. Stored rows
 * cannot be read without it, so it never changes: a better one is a new format in packing.ts.
 */
export const DICTIONARY_1 = [
  '"DisputeOpened""EntryRecorded""GameVoided""PlayChallenged""PlayerLeft""TilesExchanged"',
  '"disputeId":"","reasonHash":"","playerId":"","kind":"tournament","division":1,"table":1,',
  '"GameCreated",1,null,{"kind":"online","players":["","bots":[],"rated":true,"rules":{"ending":',
  '"last-round","starter":"draw","challenge":"void","exchangeMinimum":1,"stalemate":"two-passes",',
  '"outBonus":"transfer","clock":null,"joinMinutes":10080,"disputeHours":168},"rulesVersion":1,',
  '"lexicon":"","seedHash":"","origin":null}]]',
  '"GameCreated",1,null,{"kind":"score-only","players":[""],"bots":[],"rated":true,"rules":',
  '{"ending":"first-out","starter":"","challenge":"five-point","exchangeMinimum":7,"stalemate":',
  '"three-scoreless","outBonus":"transfer","clock":null,"joinMinutes":10080,"disputeHours":0},',
  '"rulesVersion":1,"tileSet":"turkish","board":"standard","lexicon":null,"seedHash":null,',
  '"origin":{"kind":"import","id":"","round":1}}],["',
  '"PlayerJoined",1,null,{"seat":0,"entropy":""GameStarted",1,null,{"starter":1}]]',
  '"purpose":"start","count":1},"purpose":"rack","count":7},"SeedRevealed",1,null,{"seed":"',
  '"TurnPassed",1,null,{"seat":"declared":null}],',
  '"GameEnded",1,null,{"reason":"declared","playedOn":"2027-01-01","recordingNumber":1,"declared":[',
  '"GameSettled",1,null,{"settles":2,"seats":[{"place":1,"played":4,"adjustment":0,"rackPenalty":0,',
  '"outBonus":0,"overtime":0,"score":4},{"place":2,"played":3',
  '"Ç","Ğ","Ö","Ş","Ü","I","blank":true},{"square":"',
  '[["2027-01-01T10:00:00.000Z","","TilesPlaced",1,null,{"tiles":[{"square":"H8","letter":"A",',
  '"blank":false},{"square":"G1","letter":"E","blank":false},{"square":"F1","letter":"İ",',
  '"blank":false}],"words":[{"word":"","score":1},{"word":"","score":2}],"bonus":0,"score":2,',
  '"seat":0,"elapsedMs":1}],["","TilesDrawn",1,"",{"seat":1,"purpose":"refill","count":4},',
  '{"tiles":["A","K","L","R"]}]]',
].join('');
