import { expect, it } from "vitest";
import { http } from "../../support/apis.ts";
import { sharedServer } from "../../support/server.ts";
import { invited } from "../../tournaments/club.ts";

const server = sharedServer();

it.each([
  ["GET", "/v1/nothing", 404, "no route"],
  ["GET", "/v1/matches/x/moves", 405, "takes POST"],
  ["GET", "/v1/matches?wating=true", 422, "It takes waiting, summary, after and limit"],
  ["GET", "/v1/matches?limit=ten", 422, "limit"],
  ["GET", "/v1/matches?after=../x", 422, "cursor"],
  ["GET", "/v1/matches/%E0%A4%A", 404, "no match"],
  ["POST", "/v1/matches", 422, "game is required"],
])("answers %s %s with a %i problem", async (method, path, status, cause) => {
  const { token } = await server.signIn();
  expect(await server.rest(method, path, { token })).toMatchObject({
    status,
    headers: { "content-type": "application/problem+json" },
    body: { status, detail: expect.stringContaining(cause) },
  });
});

it("reads JSON that curl has called a form, or that starts with a byte order mark", async () => {
  const headers = { "Content-Type": "application/x-www-form-urlencoded" };
  expect((await server.rest("POST", "/v1/sign-in", { headers, body: '\uFEFF{"email": "a@example.org"}' })).status).toBe(
    202,
  );
});

it("refuses JSON that is not UTF-8 through both APIs, and keeps the name as it was", async () => {
  const { token, name } = await server.signIn();
  const latin1 = (body) => ({ token, body: Buffer.from(JSON.stringify(body), "latin1") });
  const query = 'mutation { updateMe(name: "Zoë") { name } }';

  expect((await server.rest("PATCH", "/v1/me", latin1({ name: "Zoë" }))).body).toMatchObject({
    code: "MALFORMED_JSON",
    detail: expect.stringContaining("utf-8"),
  });
  expect((await http(`${server.url()}/graphql`, { method: "POST", ...latin1({ query }) })).body.errors).toMatchObject([
    { message: expect.stringContaining("not UTF-8"), extensions: { code: "MALFORMED_JSON" } },
  ]);
  expect((await server.rest("GET", "/v1/me", { token })).body.name).toBe(name);
});

it("reads an uploaded file in the charset that its Content-Type declares", async () => {
  const { id, organiser } = await invited(server, 0);
  const { body } = await server.rest("POST", `/v1/tournaments/${id}/entrants`, {
    token: organiser.token,
    headers: { "Content-Type": 'text/csv; charset="ISO-8859-2"' },
    body: Buffer.from("Name,Email\n\xA3ucja,lucja@example.org\n", "latin1"),
  });
  expect(body.items).toMatchObject([{ name: "Łucja" }]);
});
