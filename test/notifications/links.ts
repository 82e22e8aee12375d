import { http } from "../support/apis.ts";

export const press = (link, choice) => http(link, { method: "POST", body: `choice=${choice}` });
export const linkIn = ({ text }, page) => new RegExp(`http\\S+/${page}/\\S+`).exec(text)[0];

/** As a mail provider does it. */
export function oneClick({ headers }) {
  const body = new FormData();
  body.set(...headers["List-Unsubscribe-Post"].split("="));
  return fetch(headers["List-Unsubscribe"].slice(1, -1), { method: "POST", body, redirect: "error" });
}
