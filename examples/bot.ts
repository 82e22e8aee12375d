// A bot that accepts every invitation, and keeps all its matches moving. It knows no rules.
// POISONPEN_URL=http://127.0.0.1:4000 POISONPEN_TOKEN=pp_… node bot.ts
import { connect, type Match, ok, Refusal } from "poisonpen/client";
import { WebSocket } from "ws"; // With @types/ws. From Node 22 on, leave it out.

const { POISONPEN_URL = "http://127.0.0.1:4000", POISONPEN_TOKEN } = process.env;
const api = connect({ url: POISONPEN_URL, token: POISONPEN_TOKEN, WebSocket });

async function playTurns(match: Match): Promise<void> {
  const params = { path: { id: match.id } };
  if (match.status === "FORMING") match = await ok(api.POST("/v1/matches/{id}/join", { params }));
  while (match.prompt) {
    const body = { prompt: match.prompt.id, text: match.prompt.example };
    console.log(`${match.game} ${match.id}: ${body.text}`);
    match = await ok(api.POST("/v1/matches/{id}/moves", { params, body }));
  }
}

for await (const { items } of api.watchMatches({ waiting: true })) {
  for (const match of items) {
    await playTurns(match).catch((error) => {
      // A 409 means that the match moved on while the bot was thinking.
      if (!(error instanceof Refusal && error.status === 409)) throw error;
    });
  }
}
