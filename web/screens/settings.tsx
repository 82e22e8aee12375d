import type { VNode } from "preact";
import { Access } from "../settings/access.tsx";
import { AccountSettings } from "../settings/account.tsx";
import { Channels } from "../settings/channels.tsx";
import { Notices } from "../settings/notices.tsx";
import { OwnData } from "../settings/own-data.tsx";
import { VacationSettings } from "../settings/vacation.tsx";
import { Page } from "../ui/layout.tsx";
import { type Tab, Tabs } from "../ui/tabs.tsx";

const TABS: Tab[] = [
  { label: "Account", show: () => <AccountSettings /> },
  { label: "Notices", show: () => <Notices /> },
  { label: "Channels", show: () => <Channels /> },
  { label: "Vacation", show: () => <VacationSettings /> },
  { label: "Access", show: () => <Access /> },
  { label: "Your data", show: () => <OwnData /> },
];

export function Settings(): VNode {
  return (
    <Page title="Settings" narrow>
      <Tabs name="settings:tab" label="Settings" tabs={TABS} />
    </Page>
  );
}

export function AccountDeleted(): VNode {
  return (
    <Page title="The file is closed" narrow>
      <p class="lede">Your account has been deleted. One last mail will say so, and then we will not write again.</p>
    </Page>
  );
}
