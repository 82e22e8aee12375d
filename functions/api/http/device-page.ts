import { html, type Markup } from "../../lib/html.ts";
import { asProblem, PROBLEMS } from "../../lib/problem.ts";
import { answerDevice, findDeviceRequest } from "../../oauth/device-flow.ts";
import type { Call } from "../operations/call.ts";
import { type ConsentRequest, consentPage } from "./consent-page.ts";
import { alert, button, field, pageResponse } from "./pages.ts";

const TITLE = "Connect an app";

/** Does not look the code up, because each look-up counts against the rate limit on guesses. */
export function deviceForm(userCode: string, notice: Markup = html``, status = 200): Response {
  const input = html`name="user_code" value="${userCode}" autocomplete="off" autocapitalize="characters" required`;
  const form = html`<form method="post">${field("The code that the app shows you", input)}<p>${button("Continue")}</p></form>`;
  return pageResponse(TITLE, html`<h1>${TITLE}</h1>${notice}${form}`, status);
}

export async function devicePage(call: Call, form: URLSearchParams): Promise<Response> {
  const { context, clientAddress } = call;
  const typed = form.get("user_code") ?? "";
  try {
    const { userCode, ...request } = await findDeviceRequest(context, typed, clientAddress);
    const finish = async (player: string | null, outcome: string): Promise<Response> => {
      await answerDevice(context, userCode, player);
      return pageResponse(
        TITLE,
        html`<h1><bdi>${request.app.name}</bdi> is ${outcome}</h1><p>You can close this page.</p>`,
      );
    };
    const consent: ConsentRequest = {
      ...request,
      caution: html`Go on only if you started this yourself, and the app shows <strong>${userCode}</strong>.
If someone sent you this code, allowing it lets them into your account.`,
      hiddenFields: { user_code: userCode },
      allow: ({ player }) => finish(player.id, "connected"),
      deny: () => finish(null, "refused"),
    };
    return await consentPage(call, consent, form);
  } catch (error) {
    const { code, message } = asProblem(error, context.log);
    return deviceForm(typed, alert(message), PROBLEMS[code].status);
  }
}
