import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api } from "../shell/api.ts";
import { useLoad } from "../shell/load.ts";
import { formatRoughDuration, formatTime } from "../shell/words.ts";
import { Input } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { Loaded, Part } from "../ui/layout.tsx";

const USUAL_DAYS = 7;

function wholeDays(duration: string): number {
  return Number(/(\d+)D/.exec(duration)?.[1] ?? 0);
}

export function VacationSettings(): VNode {
  const loading = useLoad(() => api("vacation"));
  const [days, setDays] = useState<string>();
  return (
    <Part title="Vacation">
      <Loaded from={loading}>
        {({ until, left, stillRunning }) => (
          <>
            <p>
              A vacation stops your clock in every match that allows it, and you may still move. You have{" "}
              {formatRoughDuration(left)} left this year.
            </p>
            {until ? (
              <Form submit="Come back now" action={() => api("endVacation").then(loading.put)}>
                <p>
                  <strong>Your clocks are stopped until {formatTime(until)}.</strong> Time that you do not use is given
                  back.
                </p>
                {stillRunning.length > 0 && (
                  <>
                    <p>
                      <strong>You can still lose these on time while you are away:</strong>
                    </p>
                    <ul>
                      {stillRunning.map(({ match, tournament, text }) => (
                        <li key={match ?? tournament}>
                          <a href={match ? `#/matches/${match}` : `#/tournaments/${tournament}`}>{text}</a>
                        </li>
                      ))}
                    </ul>
                  </>
                )}
              </Form>
            ) : (
              <Form
                submit="Stop my clocks"
                disabledReason={wholeDays(left) === 0 && "A vacation takes at least a day."}
                action={() =>
                  api("startVacation", { length: `P${days ?? Math.min(USUAL_DAYS, wholeDays(left))}D` }).then(
                    loading.put,
                  )
                }
              >
                <Input
                  label="Days away"
                  type="number"
                  field="length"
                  min={1}
                  max={wholeDays(left)}
                  required
                  value={days ?? `${Math.min(USUAL_DAYS, wholeDays(left))}`}
                  set={setDays}
                />
              </Form>
            )}
          </>
        )}
      </Loaded>
    </Part>
  );
}
