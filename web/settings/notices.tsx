import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { OWN_ZONE, TimeZoneSelect } from "../setup/time-fields.tsx";
import { api } from "../shell/api.ts";
import { useLoad } from "../shell/load.ts";
import type { MailChoice, Notifications, QuietHours } from "../shell/schema.ts";
import { Check, Copyable, Input, type Option, Pick } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Loaded, Part } from "../ui/layout.tsx";
import { MailStopped } from "./account.tsx";

interface NoticesProps {
  saved: Notifications;
  changed(saved: Notifications): void;
}

const MAIL: Option<MailChoice>[] = [
  { value: "IMMEDIATE", label: "At once" },
  { value: "DIGEST", label: "Once a day" },
  { value: "OFF", label: "Never" },
];

const NIGHT: QuietHours = { from: "22:00", to: "07:00" };

export function Notices(): VNode {
  const loading = useLoad(() => api("notifications"));
  return (
    <Loaded from={loading}>
      {(saved) => (
        <>
          <Timing saved={saved} changed={loading.put} />
          <Calendar saved={saved} changed={loading.put} />
        </>
      )}
    </Loaded>
  );
}

function Timing({ saved, changed }: NoticesProps): VNode {
  const [chosen, choose] = useState(saved);
  const { mail, digestAt, timeZone, invitations, quietHours } = chosen;
  const change = (part: Partial<Notifications>): void => choose({ ...chosen, ...part });

  async function save(): Promise<void> {
    await api("updateNotifications", { mail, digestAt, timeZone, invitations });
    changed(await (quietHours ? api("setQuietHours", quietHours) : api("clearQuietHours")));
  }

  return (
    <Part title="When we write">
      <MailStopped status={saved.mailStatus} />
      <Form submit="Save" done="Saved." action={save}>
        <TimeZoneSelect
          hint={timeZone === OWN_ZONE ? undefined : `This device is in ${OWN_ZONE}.`}
          value={timeZone}
          set={(zone) => change({ timeZone: zone })}
        />
        <Pick label="Mail" options={MAIL} value={mail} set={(choice) => change({ mail: choice })} />
        {mail === "DIGEST" && (
          <Input
            label="Time of the digest"
            hint="What cannot wait for it still comes at once."
            type="time"
            required
            value={digestAt}
            set={(at) => change({ digestAt: at })}
          />
        )}
        <Check
          label="Quiet hours"
          hint="Mail, chat and push wait until they end, unless a deadline is near."
          value={quietHours !== null}
          set={(on) => change({ quietHours: on ? NIGHT : null })}
        />
        {quietHours && (
          <div class="pair">
            <Input
              label="From"
              type="time"
              required
              value={quietHours.from}
              set={(from) => change({ quietHours: { ...quietHours, from } })}
            />
            <Input
              label="Until"
              type="time"
              required
              value={quietHours.to}
              set={(to) => change({ quietHours: { ...quietHours, to } })}
            />
          </div>
        )}
        <Check label="Tell me of invitations" value={invitations} set={(on) => change({ invitations: on })} />
      </Form>
    </Part>
  );
}

function Calendar({ saved: { calendarUrl }, changed }: NoticesProps): VNode {
  const make = (): Promise<void> => api("createCalendar").then(changed);
  return (
    <Part title="Calendar">
      {calendarUrl ? (
        <>
          <Copyable
            label="Your feed"
            hint="Subscribe to it in your calendar. Anyone who has it can read your deadlines."
            value={calendarUrl}
          />
          <div class="row">
            <Form submit="Replace it" quiet confirm="The present feed will stop working." action={make} />
            <Form submit="Stop it" quiet action={() => api("deleteCalendar").then(changed)} />
          </div>
        </>
      ) : (
        <Form submit="Make a feed" quiet action={make}>
          <p>A private feed puts the deadline of each of your turns in your calendar.</p>
        </Form>
      )}
    </Part>
  );
}
