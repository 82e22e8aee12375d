import { deflateRawSync, inflateRawSync } from "node:zlib";

/** Lengths are rounded up, so that a short secret cannot be told from a long one. */
const PADDED_TO = 256;

const TESTIMONY_IDS = (
  "1E 1Y 2Q 2R 3E 3Z 4D 4Z 5Q 5R 6Q 6Y 7D 7E 8R 8Z 9R 9Y " +
  "10D 10Q 11E 11Y 12Y 12Z 13D 13Z 14E 14Q 15R 15Z 16D 16E 17Q 17Y 18D 18R"
).split(" ");

/**
 * A preset deflate dictionary of strings that most stored values contain: DynamoDB charges by the kilobyte. It need not
 * match the code, and is part of the stored format: change one byte and no stored value can be read.
 */
const dictionary = Buffer.from(
  [
    ...TESTIMONY_IDS.map((pair) => `},{"motive":${pair.slice(0, -1)},"witness":"${pair.slice(-1)}","given":false`),
    ...TESTIMONY_IDS.map((pair) => `"testimony ${pair}",`),
    '"twoCardHelp":false,"first":"RESOLUTION","INVESTIGATION","sealed":[],"hypothesis":null}]},"cases":[{"murder":{"killer":',
    '"weapon":,"path":["Tea room","Gallery","Study","Greenhouse","Bedroom"],"falseTestimonies":[{"motive":,"witness":',
    '"}],"falseEvidence":[],"favourites":[{"suspect":"D","type":"blades"},{"suspect":"E","type":"poisons"},{"suspect":"Q",',
    '"type":"firearms"},{"suspect":"R","type":"blunt"},{"suspect":"Y","type":"suffocating"},{"suspect":"Z","type":"}],',
    '"alibis":[{"suspect":"D","room":"Guest house"},{"suspect":"E","room":"Porch"},{"suspect":"Q","room":"Vestibule"}]},',
    '"rankings":[{"room":"Dining room","suspects":["D","E","Q","R","Y","Z"]},{"room":"Bathroom","findings":{"testimonies":',
    '"given":true},{"motive":"given":false}],"evidence":[{"motive":,"found":true},{"motive":,"found":false}],"help":[{"room":',
    '","cleared":["],"passed":[]},{"room":"unusedConnections":[],"absentSigns":["defensive wounds","attacked from behind",',
    '"torn clothing","signs of a fight","rictus grin","burn marks","cyanosis or bruises","heavy bleeding"],"failures":[],',
    '"diary":[{"round":1,"clues":["testimony ","evidence ","favourite ","alibi ","help ","sign ","connection "]},{"round":',
    '{"at":,"deed":{"kind":"move","seat":0,"prompt":,"move":{"kind":"text":"standIn":false},"events":[{"from":"game",',
    '"audience":"EVERYONE","event":{"kind":"totals":{"toldToAll":,"told":[],"promptsClosed":[]},"occasions":[],',
    '"relists":true,"advertises":false,"finishes":false}"seedHash":"hasNotebook":true,"tournament":null,"author":false,',
    '"waiting":false,"deadline":null,"outOfTime":false,"mySeat":{"game":"berwick","rulesVersion":1,"box":"author":null,',
    '"options":{"maxRounds":30,"clock":{"perTurn":259200000,"bank":null,"increment":null,"cap":null,"weekendsIn":null,',
    '"vacation":true,"onTimeout":"CLAIM"},"house":{"rated":false,"notebook":true,"spectators":false,"listed":true},',
    '"id":"seats":[{"status":"JOINED","holder":"player":{"id":"name":"},"bot":null,"salt":"","watch":{"left":259200000,',
    '"since":null,"vacations":[],"outages":[],"used":0,"missed":null,"timeouts":0,"leftOffAt":null,"reminded":[]},',
    '"hasMoved":true,"wanted":null,"prompts":,"told":,"toldAtPrompt":,"toldBeforeMove":,"requestKeys":[]}],"request":',
    '"host":null,"seed":"createdAt":,"status":"ACTIVE","play":{"round":,"phase":{"name":"outcome":null,"toldToAll":,',
    '"paused":false,"veiled":false,"rulings":[]}',
  ].join(""),
);

export function pack(value: unknown): Buffer {
  const packed = deflateRawSync(JSON.stringify(value), { dictionary, chunkSize: 2048 });
  return Buffer.concat([packed], Math.ceil(packed.length / PADDED_TO) * PADDED_TO);
}

export function unpack<Value>(packed: Uint8Array): Value {
  return JSON.parse(inflateRawSync(packed, { dictionary }).toString());
}
