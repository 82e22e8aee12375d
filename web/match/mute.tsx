import type { VNode } from "preact";
import { api } from "../shell/api.ts";
import { useLoad } from "../shell/load.ts";
import { Form } from "../ui/form.tsx";
import { Loaded } from "../ui/layout.tsx";

export function Mute({ id }: { id: string }): VNode {
  const settings = useLoad(() => api("notifications"));
  return (
    <Loaded from={settings}>
      {({ mutedMatches }) => {
        const muted = mutedMatches.includes(id);
        return (
          <Form
            submit={muted ? "Unmute this match" : "Mute this match"}
            quiet
            action={() => api(muted ? "unmuteMatch" : "muteMatch", { id }).then(settings.put)}
          >
            <p>
              {muted
                ? "This match is muted, but its clock runs on."
                : "Muting stops mail, chat and push about this match, but not its clock."}{" "}
              <a href="#/settings">Settings for all matches</a>
            </p>
          </Form>
        );
      }}
    </Loaded>
  );
}
