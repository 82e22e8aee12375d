import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { OWN_ZONE, TimeZoneSelect } from "../setup/time-fields.tsx";
import { api } from "../shell/api.ts";
import { useLoad } from "../shell/load.ts";
import type { MailChoice, Notifications, QuietHours } from "../shell/schema.ts";
import { type Bound, Check, Copyable, fieldsOf, Input, optionsOf, Pick } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Loaded, Part } from "../ui/layout.tsx";
import { MailStopped } from "./account.tsx";

interface NoticesProps {
  saved: Notifications;
  changed(saved: Notifications): void;
}

const MAIL = optionsOf<MailChoice>({ IMMEDIATE: "At once", DIGEST: "Once a day", OFF: "Never" });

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
  const field = fieldsOf(chosen, choose);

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
          {...field("timeZone")}
        />
        <Pick label="Mail" options={MAIL} {...field("mail")} />
        {mail === "DIGEST" && (
          <Input
            label="Time of the digest"
            hint="What cannot wait for it still comes at once."
            type="time"
            required
            {...field("digestAt")}
          />
        )}
        <Check
          label="Quiet hours"
          hint="Mail, chat and push wait until they end, unless a deadline is near."
          value={quietHours !== null}
          set={(on) => choose({ ...chosen, quietHours: on ? NIGHT : null })}
        />
        {quietHours && <Hours value={quietHours} set={field("quietHours").set} />}
        <Check label="Tell me of invitations" {...field("invitations")} />
      </Form>
    </Part>
  );
}

function Hours({ value, set }: Bound<QuietHours>): VNode {
  const field = fieldsOf(value, set);
  return (
    <div class="pair">
      <Input label="From" type="time" required {...field("from")} />
      <Input label="Until" type="time" required {...field("to")} />
    </div>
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
            <Form
              submit="Stop it"
              quiet
              confirm="The feed will stop working. A new one would have another address."
              action={() => api("deleteCalendar").then(changed)}
            />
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
