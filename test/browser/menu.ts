import { press, sees } from "./support.ts";

export async function followMenu(page, name) {
  await press(page, "Menu");
  await page.getByRole("navigation", { name: "Main" }).getByRole("link", { name, exact: true }).click();
}

export async function signOutOn(page) {
  await press(page, "Menu");
  await press(page, "Sign out");
  await press(page.getByRole("dialog"), "Sign out");
  await sees(page, "Your email address");
}
