import type { Context } from "../../context/context.ts";
import { LIMITS } from "../../lib/limits.ts";
import { signInSecrets } from "../../players/tokens/sign-in.ts";
import type { Letter } from "../letter.ts";

export async function signInLetter(context: Context, holder: string, nonce: string): Promise<Letter | undefined> {
  const secrets = await signInSecrets(context, holder, nonce);
  if (!secrets) return undefined;
  const { address, code, link } = secrets;
  return {
    to: address,
    subject: `${code} is your Poisonpen sign-in code`,
    blocks: [
      { paragraph: `Your sign-in code is ${code}. It works once, within ${LIMITS.signInMinutes} minutes.` },
      { label: "Sign in with this link", link: `${context.publicUrl}/#/sign-in/${link}`, prominent: true },
      { paragraph: "If you did not ask to sign in, you need do nothing." },
    ],
  };
}
